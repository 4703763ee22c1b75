#pragma once

#include "core/trace/line_parser.h"

#include <fstream>

namespace wadwright {

/// Reads a trace a line at a time, so that its length does not matter. Errors and warnings name the file and the line.
class TraceReader {
public:
    /// Reads the header.
    [[nodiscard]] static Result<TraceReader> open(const std::filesystem::path& path,
                                                  TraceParts parts = TraceParts::All);

    /// Nothing at the end of the trace.
    [[nodiscard]] Result<std::optional<FrameRecord>> next();

    [[nodiscard]] const std::string& label() const { return m_label; }
    [[nodiscard]] const TraceHeader& header() const { return m_header; }
    /// By ModelId; it grows as frames are read.
    [[nodiscard]] const std::vector<std::string>& modelNames() const { return m_context.models.names; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

private:
    TraceReader() = default;

    Result<> readHeader();
    /// False at the end of the file.
    bool skipBlanks();
    void readLine();
    void noteLostWrites(const FrameRecord& frame);
    [[nodiscard]] std::string place() const;

    std::ifstream m_stream;
    std::string m_label;
    std::string m_line;
    std::uint64_t m_lineNumber = 0; ///< Of `m_line`.
    std::uint64_t m_linesPassed = 0;
    TraceHeader m_header;
    FrameContext m_context;
    std::uint32_t m_count = 0;
    bool m_lostWrites = false;
    std::vector<std::string> m_warnings;
};

} // namespace wadwright
