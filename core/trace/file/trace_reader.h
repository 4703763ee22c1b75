#pragma once

#include "core/trace/file/line_parser.h"
#include "core/trace/file/line_reader.h"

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
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

private:
    TraceReader(const std::filesystem::path& path, TraceParts parts, TraceEnd end);

    Result<> readHeader();
    Result<std::optional<FrameRecord>> stopAt(const LineError& error);
    Result<> checkSlotLimit(const FrameRecord& frame);
    void warnAboutLostWrites(const FrameRecord& frame);
    [[nodiscard]] std::string location() const;

    LineReader m_file;
    std::string m_label;
    bool m_isGrowing;
    bool m_isWaitingAtEnd = false; ///< Whether the reader is waiting at the end of a growing trace.
    std::optional<std::string> m_waitingFor;
    TraceHeader m_header;
    FrameContext m_context;
    std::uint32_t m_slotCount = 0;
    std::uint64_t m_rangesEnd = 0;
    std::uint64_t m_matricesRead = 0;
    bool m_hasWarnedOfLostWrites = false;
    std::vector<std::string> m_warnings;
};

} // namespace wadwright
