#include "core/trace/replay/trace_report.h"

#include "core/instance/layout_recorder.h"
#include "core/instance/validator.h"
#include "core/trace/file/trace_reader.h"
#include "core/trace/file/trace_writer.h"

#include <utility>

namespace wadwright {
namespace {

void add(TraceReport& report, Verdict validation) {
    if (validation.faults.empty())
        return;
    if (report.badFrames++ == 0) {
        report.firstBadFrame = validation.faults.front().frame;
        report.explanation = std::move(validation.explanation);
    }
    std::ranges::transform(report.counts, validation.counts, report.counts.begin(), std::plus());
    std::array<bool, faultNames.size()> listed{};
    for (Fault& fault : validation.faults)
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

TraceReport finishReport(TraceReport report, const TraceReader& reader, std::uint64_t invalidEventCount) {
    report.modelNames = reader.modelNames();
    report.warnings = reader.warnings();
    if (invalidEventCount > 0)
        report.warnings.push_back(
            formatted("{}: events that move or kill an id that is not alive, or spawn one that is: {}", reader.label(),
                      invalidEventCount));
    return report;
}

} // namespace

Result<TraceReport> inspectTrace(const std::filesystem::path& path) {
    auto reader = TraceReader::open(path);
    if (!reader)
        return std::unexpected(reader.error());
    Validator validator(reader->header().bounds);
    TraceReport report;
    bool hasEvents = false;
    bool hasBuffer = false;
    const auto read = forEachFrame(*reader, [&](const FrameRecord& frame) -> Result<> {
        ++report.frames;
        hasEvents = hasEvents || !frame.events.empty();
        hasBuffer = hasBuffer || frame.tellsOfBuffer();
        add(report, validator.check(frame, reader->modelNames()));
        return {};
    });
    if (!read)
        return std::unexpected(read.error());
    if (hasEvents && !hasBuffer)
        return fail("{}: it is a scenario, with events but no matrices or ranges; replay it with wadwright simulate",
                    reader->label());
    return finishReport(std::move(report), *reader, validator.roster().strayEvents());
}

Result<TraceReport> simulateTrace(const std::filesystem::path& path, Layout& layout, const SimulationOptions& options) {
    auto reader = TraceReader::open(path, TraceParts::Events);
    if (!reader)
        return std::unexpected(reader.error());
    Replay replay(layout);
    LayoutRecorder recorder;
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
            add(report, validator.check(frame, reader->modelNames()));
        return options.record ? options.record(traceLineOf(frame, reader->modelNames())) : Result<>();
    };
    const Result<> begun = options.record ? options.record(traceLineOf(reader->header())) : Result<>();
    if (const auto read = begun.and_then([&] { return forEachFrame(*reader, play); }); !read)
        return std::unexpected(read.error());
    if (report.frames > 0 && !hasEvents)
        return fail("{}: it has no events to replay; check its matrices with wadwright inspect", reader->label());
    return finishReport(std::move(report), *reader, replay.invalidEventCount());
}

} // namespace wadwright
