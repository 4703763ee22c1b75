#include "app/cli/trace_output.h"

#include <QJsonArray>

namespace wadwright {
namespace {

constexpr std::uint64_t maxPrintedPerKind = 5;

template <class Number>
QJsonValue numberOrNull(const std::optional<Number>& number) {
    return number ? QJsonValue(qint64{*number}) : QJsonValue();
}

} // namespace

Result<std::filesystem::path> tracePathOf(const CommandLine& commandLine) {
    if (commandLine.files().size() != 1)
        return fail("give one trace, not {} files", commandLine.files().size());
    return commandLine.files().constFirst().toStdU16String();
}

QJsonObject jsonOf(const TraceReport& report) {
    QJsonArray faults;
    for (const Fault& fault : report.faults)
        faults << QJsonObject{{"frame", qint64{fault.frame}},
                              {"kind", QString::fromUtf8(nameOf(fault.kind))},
                              {"model", QString::fromStdString(report.modelNames[fault.model])},
                              {"slot", numberOrNull(fault.slot)},
                              {"entity", numberOrNull(fault.entity)},
                              {"message", QString::fromStdString(fault.message)}};
    QJsonObject counts;
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind)
        counts[QString::fromUtf8(faultNames[kind])] = static_cast<qint64>(report.counts[kind]);
    return {{"frames", static_cast<qint64>(report.frames)},
            {"bad_frames", static_cast<qint64>(report.badFrames)},
            {"first_bad_frame", numberOrNull(report.firstBadFrame)},
            {"explanation", report.firstBadFrame ? QString::fromStdString(report.explanation) : QJsonValue()},
            {"fault_counts", counts},
            {"faults", faults}};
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
