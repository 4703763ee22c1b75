#pragma once

#include "core/buffer/range.h"

#include <optional>
#include <source_location>

namespace wadwright {

/// A reader's position in a buffer's write log. A default cursor is out of date for every buffer.
struct WriteCursor {
    std::uint64_t history = 0;  ///< Identifies one log between two resets, so a cursor never matches another buffer.
    std::uint64_t revision = 0; ///< The number of writes since the reset that the reader has seen.
    friend bool operator==(WriteCursor, WriteCursor) = default;
};

/// The most recent writes to a buffer. Each copy of the buffer keeps a cursor, and asks which writes it has missed.
class WriteLog {
public:
    /// The log keeps at least this many writes, or four per element if that is more. A reader that has missed no more
    /// than that gets the exact ranges.
    static constexpr std::size_t rememberedWrites = 16384;

    WriteLog() { reset(); }
    /// A copied log diverges from the original, so it starts a new history.
    WriteLog(const WriteLog& /*other*/) : WriteLog() {}
    WriteLog& operator=(const WriteLog& other) { return *this = WriteLog(other); }
    WriteLog(WriteLog&&) noexcept = default;
    WriteLog& operator=(WriteLog&&) noexcept = default;

    /// `source` is the line of code that made the write.
    void record(Range range, std::source_location source = std::source_location::current());
    /// Invalidates all cursors, so that every reader has to read the whole buffer again.
    void reset();

    [[nodiscard]] WriteCursor cursor() const { return {m_history, m_firstRevision + m_writes.size()}; }
    /// Returns the ranges written after `cursor`, merged over gaps of at most `gap` elements. Returns nothing if the
    /// log no longer has all of those writes.
    [[nodiscard]] std::optional<std::vector<Range>> since(WriteCursor cursor, std::uint32_t gap) const;

    /// Calls `visit` with the range and the source of each write after `cursor` that the log still has, in order.
    void forEachWriteSince(WriteCursor cursor, const auto& visit) const {
        const bool isInLog = cursor.history == m_history && cursor.revision >= m_firstRevision;
        for (std::size_t index = isInLog ? cursor.revision - m_firstRevision : 0; index < m_writes.size(); ++index)
            visit(m_writes[index], m_sources[index]);
    }

private:
    std::vector<Range> m_writes;
    std::vector<std::source_location> m_sources; ///< This has one entry for each of `m_writes`.
    std::uint64_t m_history = 0;
    std::uint64_t m_firstRevision = 0;
    std::size_t m_minWritesKept = rememberedWrites;
};

} // namespace wadwright
