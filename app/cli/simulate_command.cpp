#include "app/cli/force.h"
#include "app/cli/output.h"
#include "app/cli/trace_output.h"
#include "core/archive/file_io.h"
#include "core/base/sorted.h"
#include "core/instance/layouts.h"
#include "core/trace/file/trace_reader.h"

#include <QDir>

#include <numeric>
#include <ranges>

namespace wadwright {
namespace {

const QCommandLineOption layoutOption("layout", "legacy, concat, manager or pooled (the default).", "name", "pooled");
const QCommandLineOption recordOption("record", "Write the replay as a trace, with its matrices and ranges.", "OUT");
const QCommandLineOption noValidateOption("no-validate", "Skip the check for faults, to measure timing.");

Result<TraceReport> simulate(const CommandLine& commandLine, const std::filesystem::path& scenario, Layout& layout) {
    const bool validate = !commandLine.has(noValidateOption);
    if (!commandLine.has(recordOption))
        return simulateTrace(scenario, layout, {validate});
    const QString path = commandLine.value(recordOption);
    if (path.isEmpty())
        return fail("--record needs the name of a file");
    if (std::error_code ignoredError; std::filesystem::equivalent(scenario, path.toStdU16String(), ignoredError))
        return fail("{}: recording there would replace the trace that is being replayed", path.toStdString());
    if (const QFileInfo existing(path); !commandLine.has(forceOption()) && existing.isFile() && existing.size() > 0 &&
                                        !TraceReader::open(existing.filesystemFilePath()))
        return std::unexpected(suggestingForce({path.toStdString() + ": it is not a trace"}));
    TraceReport report;
    const auto replay = [&](const FileSink& record) {
        return simulateTrace(scenario, layout, {validate, record}).transform([&](TraceReport simulated) {
            report = std::move(simulated);
        });
    };
    return streamToFile(path, replay).transform([&] { return std::move(report); });
}

template <class Number>
double medianOf(const std::vector<FrameCost>& costs, Number FrameCost::* member) {
    std::vector<double> values;
    values.reserve(costs.size());
    for (const FrameCost& cost : costs)
        values.push_back(static_cast<double>(cost.*member));
    std::ranges::sort(values);
    return medianOfSorted(values);
}

void printReport(const CommandLine& commandLine, const TraceReport& report, std::string_view layout) {
    const bool validated = !commandLine.has(noValidateOption);
    printWarnings(report.warnings);
    if (!commandLine.has(CommandLine::json)) {
        printText(formatted("{}: the median frame takes {:.4f} ms and uploads {:.0f} bytes.\n{}", layout,
                            medianOf(report.costs, &FrameCost::milliseconds),
                            medianOf(report.costs, &FrameCost::bytesUploaded),
                            validated ? textOf(report) : formatted("{} frames, not validated.\n", report.frames)));
        return;
    }
    Json object = jsonOf(report);
    object.set("layout", layout);
    object.set("validated", validated);
    object.set("layout_ms", Json::array(report.costs | std::views::transform(&FrameCost::milliseconds)));
    object.set("bytes_uploaded", Json::array(report.costs | std::views::transform(&FrameCost::bytesUploaded)));
    printJson(object);
}

} // namespace

Result<CommandStatus> runSimulate(CommandLine& commandLine) {
    const auto scenario = commandLine
                              .parse({layoutOption, recordOption, forceOption(), noValidateOption, CommandLine::json},
                                     {"SCENARIO", "A trace with events."})
                              .and_then([&] { return tracePathOf(commandLine); });
    if (!scenario)
        return std::unexpected(scenario.error());
    const auto kind = layoutNamed(commandLine.value(layoutOption).toLower().toStdString());
    if (!kind)
        return fail("there is no layout \"{}\"; use legacy, concat, manager or pooled",
                    commandLine.value(layoutOption).toStdString());
    const auto application = commandLine.start<QCoreApplication>();
    return simulate(commandLine, *scenario, *makeLayout(*kind)).transform([&](const TraceReport& report) {
        printReport(commandLine, report, nameOf(*kind));
        return statusOf(report);
    });
}

} // namespace wadwright
