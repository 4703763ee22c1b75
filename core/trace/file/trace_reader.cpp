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
      m_context{DumpReader(path.has_parent_path() ? path.parent_path() : "."), parts} {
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
    const auto header = parseHeaderLine(m_file.readLine(), m_context);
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
    if (m_recorderErrorCount == 0 && !frame->errors.empty())
        m_firstRecorderError = formatted("{}: the recording is incomplete: {}", location(), frame->errors.front());
    m_recorderErrorCount += frame->errors.size();
    return checkWrites(*frame).transform([&] { return std::optional(std::move(*frame)); });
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

Result<> TraceReader::checkWrites(const FrameRecord& frame) {
    m_buffers.resize(std::max(m_buffers.size(), m_context.buffers.settings.size()));
    m_buffers.front().count = frame.count.value_or(m_buffers.front().count);
    for (const BufferDeclaration& declaration : frame.buffers)
        m_buffers[declaration.buffer].count = declaration.count.value_or(m_buffers[declaration.buffer].count);

    const auto warnIfLost = [this](std::string_view what, BufferId buffer, std::uint64_t end) {
        if (end > m_buffers[buffer].count && !std::exchange(m_hasWarnedOfLostWrites, true))
            m_warnings.push_back(formatted("{}: {} goes beyond the count of {} in \"{}\"; those elements are ignored",
                                           location(), what, m_buffers[buffer].count,
                                           m_context.buffers.settings[buffer].name));
    };
    const auto endOf = [](Range range) { return range.empty() ? 0 : std::uint64_t{range.first} + range.count; };
    for (const ElementWrite& write : frame.elementWrites)
        warnIfLost("a write", write.buffer, endOf(write.range));
    for (const Upload& upload : frame.uploads)
        warnIfLost("an upload", upload.buffer, endOf(upload.range));
    std::uint32_t highestEnd = 0;
    for (const MatrixRun& run : frame.writes) {
        Buffer& buffer = m_buffers[run.buffer];
        warnIfLost("a write", run.buffer,
                   endOf(run.slots.empty() ? Range{run.first, run.size()} : Range{std::ranges::max(run.slots), 1}));
        m_matricesRead += run.matrices.size();
        std::uint32_t end = buffer.writtenEnd;
        for (std::size_t index = 0; index < run.matrices.size(); ++index)
            if (run.slotAt(index) < buffer.count)
                end = std::max(end, static_cast<std::uint32_t>(run.slotAt(index)) + 1);
        m_slotsUsed += end - std::exchange(buffer.writtenEnd, end);
        highestEnd = std::max(highestEnd, end);
    }
    if (m_slotsUsed > m_matricesRead + maxUnwrittenSlots)
        return fail("{}: a write reaches slot {}, but the trace has contained only {} matrices; if the buffer is that "
                    "large, write all of it once",
                    location(), highestEnd - 1, m_matricesRead);
    return {};
}

std::vector<std::string> TraceReader::warnings() const {
    std::vector<std::string> all;
    if (m_recorderErrorCount > 0)
        all.push_back(*recorderError());
    if (std::string keys; !m_context.keys.unknown.empty()) {
        for (const auto& [key, nearest] : m_context.keys.unknown)
            keys += formatted(R"({}"{}" (the nearest known key is "{}"))", keys.empty() ? "" : ", ", key, nearest);
        all.push_back(formatted("{}: unknown keys are ignored: {}", m_label, keys));
    }
    if (m_context.keys.ignoresVersion2)
        all.push_back(
            formatted("{}: the keys of version 2 are ignored, because this version 1 trace uses one in another way: {}",
                      m_label, m_context.keys.version2Error));
    all.insert(all.end(), m_warnings.begin(), m_warnings.end());
    return all;
}

std::optional<std::string> TraceReader::recorderError() const {
    if (m_recorderErrorCount == 0)
        return std::nullopt;
    return m_firstRecorderError +
           (m_recorderErrorCount > 1 ? formatted(" (and {} more errors)", m_recorderErrorCount - 1) : "");
}

std::string TraceReader::location() const {
    return formatted("{}: line {}", m_label, m_file.lineNumber());
}

} // namespace wadwright
