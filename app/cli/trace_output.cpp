#include "app/cli/trace_output.h"

namespace wadwright {
namespace {

constexpr std::uint64_t maxPrintedPerKind = 5;

} // namespace

Result<std::filesystem::path> tracePathOf(const CommandLine& commandLine) {
    if (commandLine.files().size() != 1)
        return fail("give one trace, not {} files", commandLine.files().size());
    return commandLine.files().constFirst().toStdU16String();
}

Json jsonOf(const TraceReport& report) {
    Json faults = Json::array();
    for (const Fault& fault : report.faults)
        faults.append(Json::object({{"frame", fault.frame},
                                    {"kind", nameOf(fault.kind)},
                                    {"model", report.modelNames[fault.model]},
                                    {"slot", fault.slot},
                                    {"entity", fault.entity},
                                    {"message", fault.message}}));
    Json counts = Json::object();
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind)
        counts.set(faultNames[kind], report.counts[kind]);
    return Json::object({{"frames", report.frames},
                         {"bad_frames", report.badFrames},
                         {"first_bad_frame", report.firstBadFrame},
                         {"explanation", report.firstBadFrame ? Json(report.explanation) : Json()},
                         {"fault_counts", counts},
                         {"faults", faults}});
}

std::string textOf(const TraceReport& report) {
    const std::string frames = formatted("{} {}", report.frames, report.frames == 1 ? "frame" : "frames");
    if (!report.firstBadFrame)
        return frames + ", no faults.\n";
    std::string text = formatted("{}, {} with faults. The first is frame {}:\n{}.\n\n", frames, report.badFrames,
                                 *report.firstBadFrame, report.explanation);
    FaultCounts seen{};
    for (const Fault& fault : report.faults) {
        if (fault.frame != report.firstBadFrame)
            break;
        const std::uint64_t ordinal = ++seen[static_cast<std::size_t>(fault.kind)];
        if (ordinal <= maxPrintedPerKind + 1)
            text += formatted("  {:<15} {}\n", nameOf(fault.kind),
                              ordinal <= maxPrintedPerKind ? fault.message : "and more; see --json");
    }
    text += "\nIn all frames:\n";
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind)
        if (report.counts[kind] > 0)
            text += formatted("  {:<15} {}\n", faultNames[kind], report.counts[kind]);
    return text;
}

CommandStatus statusOf(const TraceReport& report) {
    return report.firstBadFrame ? CommandStatus::Faults : CommandStatus::NoFaults;
}

} // namespace wadwright
