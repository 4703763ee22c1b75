#include "core/trace/reader.h"

namespace wadwright {

Result<TraceReader> TraceReader::open(const std::filesystem::path& path, TraceParts parts) {
    TraceReader reader;
    const std::u8string name = path.u8string();
    reader.m_label.assign(name.begin(), name.end());
    reader.m_context = {path.has_parent_path() ? path.parent_path() : ".", parts};
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        return fail("{}: it is a folder, not a trace", reader.m_label);
    reader.m_stream.open(path, std::ios::binary);
    if (!reader.m_stream)
        return fail("{}: cannot read it{}", reader.m_label, error ? ": " + error.message() : "");
    return reader.readHeader().transform([&] { return std::move(reader); });
}

Result<> TraceReader::readHeader() {
    for (const int byteOrderMark : {0xEF, 0xBB, 0xBF})
        if (m_stream.peek() == byteOrderMark)
            m_stream.get();
    if (!skipBlanks())
        return fail("{}: it is empty, and a trace begins with a header line", m_label);
    // Looking first spares reading a large file of another kind as one line.
    if (m_stream.peek() == 0xFF || m_stream.peek() == 0xFE)
        return fail("{}: it seems to be UTF-16; save the trace as UTF-8", m_label);
    if (m_stream.peek() != '{')
        return fail(R"({}: line {}: it is no trace's header, which has "format":"{}")", m_label, m_linesPassed + 1,
                    traceFormatName);
    readLine();
    const auto header = parseHeaderLine(m_line);
    if (!header)
        return fail("{}: {}", place(), header.error().message);
    m_header = *header;
    return {};
}

Result<std::optional<FrameRecord>> TraceReader::next() {
    const bool hasLine = skipBlanks();
    if (hasLine)
        readLine();
    if (m_stream.bad())
        return fail("{}: cannot read beyond line {}", m_label, m_linesPassed);
    if (!hasLine)
        return std::nullopt;

    auto frame = parseFrameLine(m_line, m_context);
    if (frame) {
        noteLostWrites(*frame);
        return std::move(*frame);
    }
    // A crash can also stop in the middle of an odd float, or leave zeros; then the line break is missing too.
    const LineError::Kind kind = frame.error().kind;
    const bool looksCut = kind == LineError::Kind::Unfinished || (kind == LineError::Kind::NotJson && m_stream.eof());
    if (!looksCut || skipBlanks())
        return fail("{}: {}", place(), frame.error().message);
    m_warnings.push_back(formatted("{}: the last line is cut off; the frames before it count", place()));
    return std::nullopt;
}

bool TraceReader::skipBlanks() {
    for (int next = m_stream.peek(); next == ' ' || next == '\t' || next == '\r' || next == '\n';
         next = m_stream.peek())
        m_linesPassed += m_stream.get() == '\n' ? 1U : 0U;
    return m_stream.good();
}

void TraceReader::readLine() {
    std::getline(m_stream, m_line);
    m_lineNumber = ++m_linesPassed;
    // Within a cut-off string, it would turn an unfinished line into a malformed one.
    if (m_line.ends_with('\r'))
        m_line.pop_back();
}

void TraceReader::noteLostWrites(const FrameRecord& frame) {
    m_count = frame.count.value_or(m_count);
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
    return formatted("{}: line {}", m_label, m_lineNumber);
}

} // namespace wadwright
