#include "core/trace/file/trace_reader.h"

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
    : m_file(path), m_isGrowing(end == TraceEnd::Growing),
      m_context{path.has_parent_path() ? path.parent_path() : ".", parts} {
    const std::u8string name = path.u8string();
    m_label.assign(name.begin(), name.end());
}

Result<> TraceReader::readHeader() {
    // Checking the first character avoids reading a large file of another type as one line.
    const std::optional<char> first = m_file.skipWhitespace();
    if (!first)
        return fail("{}: it is empty, and a trace begins with a header line", m_label);
    if (first == '\xFF' || first == '\xFE' || first == '\0')
        return fail("{}: it seems to be UTF-16 or binary; save the trace as UTF-8", m_label);
    if (first != '{')
        return fail(R"({}: line {}: it is not a trace header, which must have "format":"{}")", m_label,
                    m_file.linesRead() + 1, traceFormatName);
    const auto header = parseHeaderLine(m_file.readLine());
    if (!header)
        return fail("{}: {}", location(), header.error().message);
    m_header = *header;
    m_file.commitLine();
    return {};
}

Result<std::optional<FrameRecord>> TraceReader::next() {
    m_waitingFor.reset();
    if (m_isWaitingAtEnd && !m_file.resume())
        return std::nullopt;
    const bool hasLine = m_file.skipWhitespace().has_value();
    const std::string_view line = hasLine ? m_file.readLine() : std::string_view();
    if (m_file.unreadable())
        return fail("{}: cannot read beyond line {}", m_label, m_file.linesRead());
    m_isWaitingAtEnd = m_isGrowing && !hasLine;
    if (!hasLine)
        return std::nullopt;

    auto frame = parseFrameLine(line, m_context);
    if (!frame)
        return stopAt(frame.error());
    m_file.commitLine();
    m_slotCount = frame->count.value_or(m_slotCount);
    warnAboutLostWrites(*frame);
    return checkSlotLimit(*frame).transform([&] { return std::optional(std::move(*frame)); });
}

Result<std::optional<FrameRecord>> TraceReader::stopAt(const LineError& error) {
    using enum LineError::Kind;
    // A crash can also cut a line in the middle of a NaN or an infinity, or leave zero bytes. In those cases the line
    // break is missing too.
    const bool looksTruncated = error.kind == Unfinished || (error.kind == NotJson && !m_file.lineEnded());
    const bool isTruncated = looksTruncated && !m_file.skipWhitespace();
    if (m_isGrowing) {
        m_isWaitingAtEnd = true;
        // If the engine restarted the file during reading, the line may be a mix of the old and the new file.
        if (!m_file.resume())
            return std::nullopt;
        if (isTruncated || error.kind == DumpMissing) {
            m_waitingFor = formatted("{}: {}", location(), isTruncated ? "the last line is cut off" : error.message);
            return std::nullopt;
        }
    }
    if (!isTruncated)
        return fail("{}: {}", location(), error.message);
    m_warnings.push_back(formatted("{}: the last line is cut off; only the frames before it were read", location()));
    return std::nullopt;
}

Result<> TraceReader::checkSlotLimit(const FrameRecord& frame) {
    if (frame.ranges) {
        m_rangesEnd = 0;
        for (const ModelRange& range : *frame.ranges)
            if (!range.run.empty() && range.run.first < maxTraceSlots)
                m_rangesEnd = std::max(m_rangesEnd, std::uint64_t{range.run.first} + range.run.count);
    }
    std::uint64_t writesEnd = 0;
    for (const MatrixRun& run : frame.writes) {
        m_matricesRead += run.matrices.size();
        writesEnd = std::max<std::uint64_t>(writesEnd, run.first + run.matrices.size());
    }
    const std::uint64_t slotsUsed = std::min<std::uint64_t>(m_slotCount, std::max(writesEnd, m_rangesEnd));
    if (slotsUsed > m_matricesRead + maxUnwrittenSlots)
        return fail(
            "{}: {} reaches slot {}, but the trace has contained only {} matrices; if the buffer is that large, "
            "write all of it once",
            location(), writesEnd >= slotsUsed ? "a write" : "a range", slotsUsed - 1, m_matricesRead);
    return {};
}

void TraceReader::warnAboutLostWrites(const FrameRecord& frame) {
    const auto isLost = [this](const MatrixRun& run) {
        return !run.matrices.empty() && run.first + run.matrices.size() > m_slotCount;
    };
    if (m_hasWarnedOfLostWrites || std::ranges::none_of(frame.writes, isLost))
        return;
    m_hasWarnedOfLostWrites = true;
    m_warnings.push_back(
        formatted("{}: a write goes beyond the count of {}; those slots are ignored", location(), m_slotCount));
}

std::string TraceReader::location() const {
    return formatted("{}: line {}", m_label, m_file.lineNumber());
}

} // namespace wadwright
