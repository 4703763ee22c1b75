#pragma once

#include "core/trace/file/line_reader.h"
#include "core/trace/file/parsing/line_parser.h"

namespace wadwright {

/// Whether an engine may still be writing the trace.
enum class TraceEnd { Final, Growing };

/// Reads a trace one line at a time, so the trace can be of any length. Errors and warnings give the file and the line.
class TraceReader {
public:
    /// Opens the file and reads its header.
    [[nodiscard]] static Result<TraceReader> open(const std::filesystem::path& path, TraceParts parts = TraceParts::All,
                                                  TraceEnd end = TraceEnd::Final);

    /// Returns the next frame, or nothing at the end of the trace. In a growing trace, it also returns nothing if the
    /// next line or its dump is incomplete, and a later call continues from there.
    [[nodiscard]] Result<std::optional<FrameRecord>> next();

    /// If the last `next` stopped at an incomplete line of a growing trace, returns which line it is and what is
    /// missing.
    [[nodiscard]] const std::optional<std::string>& waitingFor() const { return m_waitingFor; }
    /// Returns whether `next` found that a growing trace was truncated or replaced, and the new file has its first
    /// line. This reader then returns no more frames, so open the path again.
    [[nodiscard]] bool restarted() const { return m_file.restarted(); }
    /// Returns the number of bytes up to the end of the last frame that was returned.
    [[nodiscard]] std::uint64_t bytesRead() const { return m_file.bytesCommitted(); }
    /// Returns the file's current size.
    [[nodiscard]] std::uint64_t fileSize() const { return m_file.size(); }

    [[nodiscard]] const std::string& label() const { return m_label; }
    [[nodiscard]] const TraceHeader& header() const { return m_header; }
    /// Returns the names, indexed by ModelId. The list grows as frames are read.
    [[nodiscard]] const std::vector<std::string>& modelNames() const { return m_context.models.names; }
    /// Returns the settings, indexed by BufferId. The list grows as frames are read.
    [[nodiscard]] const std::vector<BufferSettings>& buffers() const { return m_context.buffers.settings; }
    [[nodiscard]] std::vector<std::string> warnings() const;
    /// If the engine's recorder has reported errors in the trace, returns the warning about them.
    [[nodiscard]] std::optional<std::string> recorderError() const;
    [[nodiscard]] bool hasUnknownKeys() const { return !m_context.keys.unknown.empty(); }
    /// See TraceKeys::hasMisspeltKey.
    [[nodiscard]] bool hasMisspeltKey() const { return m_context.keys.hasMisspeltKey; }

private:
    struct Buffer {
        std::uint32_t count = 0;
        std::uint32_t writtenEnd = 0; ///< The slot after the highest one that has had a matrix.
    };

    TraceReader(const std::filesystem::path& path, TraceParts parts, TraceEnd end);

    Result<> readHeader();
    Result<std::optional<FrameRecord>> stopAt(const LineError& error);
    /// Warns of writes beyond a buffer's end, and enforces `maxUnwrittenSlots`.
    Result<> checkWrites(const FrameRecord& frame);
    [[nodiscard]] std::string location() const;

    LineReader m_file;
    std::string m_label;
    bool m_isGrowing;
    bool m_isWaitingAtEnd = false; ///< Whether the reader is waiting at the end of a growing trace.
    std::optional<std::string> m_waitingFor;
    TraceHeader m_header;
    FrameContext m_context;
    std::vector<Buffer> m_buffers;
    std::uint64_t m_slotsUsed = 0; ///< The sum of the buffers' `writtenEnd`.
    std::uint64_t m_matricesRead = 0;
    bool m_hasWarnedOfLostWrites = false;
    std::vector<std::string> m_warnings;
    std::string m_firstRecorderError;
    std::uint64_t m_recorderErrorCount = 0;
};

} // namespace wadwright
