#include "core/trace/reader.h"

namespace wadwright {

Result<TraceReader> TraceReader::open(const std::filesystem::path& path, TraceParts parts, TraceEnd end) {
    TraceReader reader(path, parts, end);
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        return fail("{}: it is a folder, not a trace", reader.m_label);
    if (reader.m_file.unreadable())
        return fail("{}: cannot read it{}", reader.m_label, error ? ": " + error.message() : "");
    return reader.readHeader().transform([&] { return std::move(reader); });
}

TraceReader::TraceReader(const std::filesystem::path& path, TraceParts parts, TraceEnd end)
    : m_file(path), m_grows(end == TraceEnd::Growing),
      m_context{path.has_parent_path() ? path.parent_path() : ".", parts} {
    const std::u8string name = path.u8string();
    m_label.assign(name.begin(), name.end());
}

Result<> TraceReader::readHeader() {
    // Looking first spares reading a large file of another kind as one line.
    const std::optional<char> first = m_file.skipBlanks();
    if (!first)
        return fail("{}: it is empty, and a trace begins with a header line", m_label);
    if (first == '\xFF' || first == '\xFE' || first == '\0')
        return fail("{}: it seems to be UTF-16 or binary; save the trace as UTF-8", m_label);
    if (first != '{')
        return fail(R"({}: line {}: it is no trace's header, which has "format":"{}")", m_label,
                    m_file.linesPassed() + 1, traceFormatName);
    const auto header = parseHeaderLine(m_file.readLine());
    if (!header)
        return fail("{}: {}", place(), header.error().message);
    m_header = *header;
    m_file.keep();
    return {};
}

Result<std::optional<FrameRecord>> TraceReader::next() {
    m_waitingFor.reset();
    if (m_paused && !m_file.resume())
        return std::nullopt;
    const bool hasLine = m_file.skipBlanks().has_value();
    const std::string_view line = hasLine ? m_file.readLine() : std::string_view();
    if (m_file.unreadable())
        return fail("{}: cannot read beyond line {}", m_label, m_file.linesPassed());
    m_paused = m_grows && !hasLine;
    if (!hasLine)
        return std::nullopt;

    auto frame = parseFrameLine(line, m_context);
    if (!frame)
        return stopAt(frame.error());
    m_file.keep();
    m_count = frame->count.value_or(m_count);
    noteLostWrites(*frame);
    return checkReach(*frame).transform([&] { return std::optional(std::move(*frame)); });
}

Result<std::optional<FrameRecord>> TraceReader::stopAt(const LineError& error) {
    using enum LineError::Kind;
    // A crash can also stop in the middle of an odd float, or leave zeros; then the line break is missing too.
    const bool looksCut = error.kind == Unfinished || (error.kind == NotJson && !m_file.lineEnded());
    const bool isCut = looksCut && !m_file.skipBlanks();
    if (m_grows) {
        m_paused = true;
        // A file that began again under the reader gives a line made of two.
        if (!m_file.resume())
            return std::nullopt;
        if (isCut || error.kind == DumpMissing) {
            m_waitingFor = formatted("{}: {}", place(), isCut ? "the last line is cut off" : error.message);
            return std::nullopt;
        }
    }
    if (!isCut)
        return fail("{}: {}", place(), error.message);
    m_warnings.push_back(formatted("{}: the last line is cut off; the frames before it count", place()));
    return std::nullopt;
}

Result<> TraceReader::checkReach(const FrameRecord& frame) {
    if (frame.ranges) {
        m_rangesEnd = 0;
        for (const ModelRange& range : *frame.ranges)
            if (!range.run.empty() && range.run.first < mostTraceSlots)
                m_rangesEnd = std::max(m_rangesEnd, std::uint64_t{range.run.first} + range.run.count);
    }
    std::uint64_t writesEnd = 0;
    for (const MatrixRun& run : frame.writes) {
        m_matricesRead += run.matrices.size();
        writesEnd = std::max<std::uint64_t>(writesEnd, run.first + run.matrices.size());
    }
    const std::uint64_t reach = std::min<std::uint64_t>(m_count, std::max(writesEnd, m_rangesEnd));
    if (reach > m_matricesRead + mostUnwrittenSlots)
        return fail("{}: {} reaches slot {}, but the trace has held only {} matrices; if the buffer is so large, "
                    "write all of it once",
                    place(), writesEnd >= reach ? "a write" : "a range", reach - 1, m_matricesRead);
    return {};
}

void TraceReader::noteLostWrites(const FrameRecord& frame) {
    const auto isLost = [this](const MatrixRun& run) {
        return !run.matrices.empty() && run.first + run.matrices.size() > m_count;
    };
    if (m_lostWrites || std::ranges::none_of(frame.writes, isLost))
        return;
    m_lostWrites = true;
    m_warnings.push_back(
        formatted("{}: a write goes beyond the count of {}; such slots are forgotten", place(), m_count));
}

std::string TraceReader::place() const {
    return formatted("{}: line {}", m_label, m_file.lineNumber());
}

} // namespace wadwright
