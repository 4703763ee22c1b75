#include "core/trace/replay/trace_report.h"

#include "core/instance/layout_recorder.h"
#include "core/instance/validator.h"
#include "core/trace/file/trace_reader.h"
#include "core/trace/file/trace_writer.h"

#include <ranges>
#include <utility>

namespace wadwright {
namespace {

void addTraffic(TraceReport& report, const EngineState& state) {
    report.buffers.resize(state.renderer().buffers.size());
    for (const BufferTraffic& traffic : state.effects().traffic) {
        BufferReport& buffer = report.buffers[traffic.buffer];
        buffer.written += traffic.written.size();
        buffer.uploadCalls += traffic.uploads.size();
        buffer.uploaded += traffic.uploadedElements;
        if (traffic.unchangedElements)
            buffer.unchanged = buffer.unchanged.value_or(0) + *traffic.unchangedElements;
    }
}

void checkFrame(TraceReport& report, Validator& validator, const FrameRecord& frame,
                std::span<const std::string> modelNames) {
    Verdict verdict = validator.check(frame, modelNames);
    addTraffic(report, validator.state());
    ++report.checkedFrames;
    report.checked += verdict.checked;
    for (Note& note : verdict.notes | std::views::take(TraceReport::maxListedNotes - report.notes.size()))
        report.notes.push_back(std::move(note));
    if (verdict.faults.empty())
        return;

    if (report.badFrames++ == 0) {
        report.firstBadFrame = frame.number;
        report.explanation = std::move(verdict.explanation);
    }
    for (Episode& episode : verdict.episodes) {
        report.episodeCount = std::max(report.episodeCount, episode.serial + 1);
        report.episodes.resize(std::min<std::size_t>(report.episodeCount, TraceReport::maxListedEpisodes));
        if (episode.serial < report.episodes.size())
            report.episodes[episode.serial] = std::move(episode);
    }
    std::ranges::transform(report.counts, verdict.counts, report.counts.begin(), std::plus());
    std::array<bool, faultNames.size()> listed{};
    for (Fault& fault : verdict.faults)
        if (!std::exchange(listed[static_cast<std::size_t>(fault.kind)], true) ||
            report.faults.size() < TraceReport::maxListedFaults)
            report.faults.push_back(std::move(fault));
}

Result<> forEachFrame(TraceReader& reader, const std::function<Result<>(FrameRecord&)>& visit) {
    for (;;) {
        auto frame = reader.next();
        if (!frame)
            return std::unexpected(frame.error());
        if (!frame->has_value())
            return {};
        if (auto visited = visit(**frame); !visited)
            return visited;
    }
}

void finishReport(TraceReport& report, const TraceReader& reader, const EngineState& state,
                  std::uint64_t invalidEventCount) {
    report.modelNames = reader.modelNames();
    report.buffers.resize(state.renderer().buffers.size());
    for (auto&& [totals, buffer] : std::views::zip(report.buffers, state.renderer().buffers)) {
        totals.settings = buffer.settings;
        totals.count = buffer.count;
    }
    report.warnings = reader.warnings();
    for (const std::string& warning : warningsOf(invalidEventCount, state.invalidHeapOperations(), report.checked))
        report.warnings.push_back(formatted("{}: {}", reader.label(), warning));
}

} // namespace

Result<TraceReport> inspectTrace(const std::filesystem::path& path, const InspectOptions& options) {
    auto reader = TraceReader::open(path);
    if (!reader)
        return std::unexpected(reader.error());
    ValidationOptions validation = reader->header().validationOptions();
    validation.ignored = options.ignored;
    validation.match.tolerance = options.tolerance ? options.tolerance : validation.match.tolerance;
    Validator validator(reader->header().bounds, validation);
    TraceReport report;
    bool hasBuffer = false;
    const auto read = forEachFrame(*reader, [&](const FrameRecord& frame) -> Result<> {
        ++report.frames;
        hasBuffer = hasBuffer || frame.tellsOfBuffer();
        if (frame.number < options.from.value_or(frame.number))
            validator.skip(frame);
        else
            checkFrame(report, validator, frame, reader->modelNames());
        return {};
    });
    if (!read)
        return std::unexpected(read.error());
    finishReport(report, *reader, validator.state(), validator.roster().strayEvents());
    const bool wasChecked = !report.checked.empty() && (report.checked.comparedSlots > 0 || !reader->hasMisspeltKey());
    if (report.firstBadFrame || (wasChecked && !reader->recorderError()))
        return report;

    if (const auto error = reader->recorderError())
        return fail("{} (no fault was found in the rest)", *error);
    std::string message = formatted(
        "{}: {}: {}", reader->label(),
        report.checked.empty() ? "nothing could be checked" : "no slot could be checked against an entity",
        report.frames == 0
            ? "it has a header but no frames; did the engine stop before its first frame, or its recorder fail?"
        : report.checkedFrames == 0 ? formatted("it has no frame from {} on", *options.from)
        : reader->hasUnknownKeys()  ? "some of its keys may be misspelt"
        : validator.hadEvent() && !hasBuffer
            ? "it is a scenario, with events but no matrices or ranges; replay it with wadwright simulate"
            : R"(no frame has a draw in "ranges" that reads anything, a live entity or a heap operation)");
    for (const std::string& warning : report.warnings)
        message += "; " + warning.substr(reader->label().size() + 2);
    return std::unexpected(Error{message});
}

Result<TraceReport> simulateTrace(const std::filesystem::path& path, Layout& layout, const SimulationOptions& options) {
    auto reader = TraceReader::open(path, TraceParts::Events);
    if (!reader)
        return std::unexpected(reader.error());
    Replay replay(layout);
    LayoutRecorder recorder;
    TraceWriter writer;
    Validator validator(reader->header().bounds);
    TraceReport report;
    bool hasEvents = false;
    const auto play = [&](FrameRecord& frame) -> Result<> {
        ++report.frames;
        hasEvents = hasEvents || !frame.events.empty();
        report.costs.push_back(replay.play(frame.events));
        if (options.validate || options.record)
            recorder.record(layout, frame);
        if (options.validate)
            checkFrame(report, validator, frame, reader->modelNames());
        return options.record ? options.record(writer.lineOf(frame, reader->modelNames())) : Result<>();
    };
    const Result<> begun = options.record ? options.record(traceLineOf(replayHeaderOf(reader->header()))) : Result<>();
    if (const auto read = begun.and_then([&] { return forEachFrame(*reader, play); }); !read)
        return std::unexpected(read.error());
    finishReport(report, *reader, validator.state(), replay.invalidEventCount());
    if (hasEvents)
        return report;
    return fail("{}: it has no events to replay; {}", reader->label(),
                report.frames == 0         ? "it has a header but no frames"
                : reader->hasUnknownKeys() ? report.warnings.front().substr(reader->label().size() + 2)
                                           : "check its matrices with wadwright inspect");
}

} // namespace wadwright
