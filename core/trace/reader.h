#pragma once

#include "core/trace/line_file.h"
#include "core/trace/line_parser.h"

namespace wadwright {

/// Whether an engine may still be writing the trace.
enum class TraceEnd { Final, Growing };

/// Reads a trace a line at a time, so that its length does not matter. Errors and warnings name the file and the line.
class TraceReader {
public:
    /// Reads the header.
    [[nodiscard]] static Result<TraceReader> open(const std::filesystem::path& path, TraceParts parts = TraceParts::All,
                                                  TraceEnd end = TraceEnd::Final);

    /// Nothing at the end of the trace. In a growing one that is also before a line that is unfinished, or whose dump
    /// is; a later call goes on from there.
    [[nodiscard]] Result<std::optional<FrameRecord>> next();

    /// If the last `next` stopped before a line of a growing trace: which line, and what it lacks.
    [[nodiscard]] const std::optional<std::string>& waitingFor() const { return m_waitingFor; }
    /// Whether `next` has found a growing trace truncated or replaced, and the new one has its first line. This reader
    /// gives nothing more; open the path again.
    [[nodiscard]] bool restarted() const { return m_file.restarted(); }
    /// Up to the end of the last frame that was given.
    [[nodiscard]] std::uint64_t bytesRead() const { return m_file.bytesKept(); }
    /// As it is now.
    [[nodiscard]] std::uint64_t fileSize() const { return m_file.size(); }

    [[nodiscard]] const std::string& label() const { return m_label; }
    [[nodiscard]] const TraceHeader& header() const { return m_header; }
    /// By ModelId; it grows as frames are read.
    [[nodiscard]] const std::vector<std::string>& modelNames() const { return m_context.models.names; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

private:
    TraceReader(const std::filesystem::path& path, TraceParts parts, TraceEnd end);

    Result<> readHeader();
    Result<std::optional<FrameRecord>> stopAt(const LineError& error);
    Result<> checkReach(const FrameRecord& frame);
    void noteLostWrites(const FrameRecord& frame);
    [[nodiscard]] std::string place() const;

    LineFile m_file;
    std::string m_label;
    bool m_grows;
    bool m_paused = false; ///< At the end of a growing trace.
    std::optional<std::string> m_waitingFor;
    TraceHeader m_header;
    FrameContext m_context;
    std::uint32_t m_count = 0;
    std::uint64_t m_rangesEnd = 0;
    std::uint64_t m_matricesRead = 0;
    bool m_lostWrites = false;
    std::vector<std::string> m_warnings;
};

} // namespace wadwright
