#include "app/cli/force.h"
#include "app/cli/output.h"
#include "app/cli/trace_output.h"
#include "core/archive/save_file.h"
#include "core/base/sorted.h"
#include "core/instance/layouts.h"
#include "core/trace/reader.h"

#include <QDir>
#include <QJsonArray>

#include <numeric>

namespace wadwright {
namespace {

const QCommandLineOption layoutOption("layout", "legacy, concat, manager or pooled (the default).", "name", "pooled");
const QCommandLineOption recordOption("record", "Write the replay as a trace, with its matrices and ranges.", "OUT");
const QCommandLineOption noValidateOption("no-validate", "Look for no faults, for timing.");

Result<TraceReport> simulate(const CommandLine& line, const std::filesystem::path& scenario, Layout& layout) {
    const bool validate = !line.has(noValidateOption);
    if (!line.has(recordOption))
        return simulateTrace(scenario, layout, {validate});
    const QString path = line.value(recordOption);
    if (path.isEmpty())
        return fail("--record needs the name of a file");
    if (std::error_code absent; std::filesystem::equivalent(scenario, path.toStdU16String(), absent))
        return fail("{}: recording there would replace the trace that is replayed", path.toStdString());
    if (const QFileInfo old(path);
        !line.has(forceOption()) && old.isFile() && old.size() > 0 && !TraceReader::open(old.filesystemFilePath()))
        return std::unexpected(suggestingForce({path.toStdString() + ": it is not a trace"}));
    TraceReport report;
    const auto replay = [&](const FileSink& record) {
        return simulateTrace(scenario, layout, {validate, record}).transform([&](TraceReport made) {
            report = std::move(made);
        });
    };
    return streamToFile(path, replay).transform([&] { return std::move(report); });
}

template <class Number>
double medianOf(const std::vector<FrameCost>& costs, Number FrameCost::* figure) {
    std::vector<double> figures;
    figures.reserve(costs.size());
    for (const FrameCost& cost : costs)
        figures.push_back(static_cast<double>(cost.*figure));
    std::ranges::sort(figures);
    return medianOfSorted(figures);
}

void printReport(const CommandLine& line, const TraceReport& report, std::string_view layout) {
    const bool validated = !line.has(noValidateOption);
    printWarnings(report.warnings);
    if (!line.has(CommandLine::json)) {
        printText(formatted("{}: the median frame takes {:.4f} ms and uploads {:.0f} bytes.\n{}", layout,
                            medianOf(report.costs, &FrameCost::milliseconds),
                            medianOf(report.costs, &FrameCost::bytesUploaded),
                            validated ? textOf(report) : formatted("{} frames, not validated.\n", report.frames)));
        return;
    }
    QJsonArray times;
    QJsonArray bytes;
    for (const FrameCost& cost : report.costs) {
        times << cost.milliseconds;
        bytes << static_cast<qint64>(cost.bytesUploaded);
    }
    QJsonObject object = jsonOf(report);
    object["layout"] = QString::fromUtf8(layout);
    object["validated"] = validated;
    object["layout_ms"] = times;
    object["bytes_uploaded"] = bytes;
    printJson(object);
}

} // namespace

Result<Finding> runSimulate(CommandLine& line) {
    const auto scenario = line.parse({layoutOption, recordOption, forceOption(), noValidateOption, CommandLine::json},
                                     {"SCENARIO", "A trace with events."})
                              .and_then([&] { return traceIn(line); });
    if (!scenario)
        return std::unexpected(scenario.error());
    const auto kind = layoutNamed(line.value(layoutOption).toLower().toStdString());
    if (!kind)
        return fail("there is no layout \"{}\"; use legacy, concat, manager or pooled",
                    line.value(layoutOption).toStdString());
    const auto application = line.start<QCoreApplication>();
    return simulate(line, *scenario, *makeLayout(*kind)).transform([&](const TraceReport& report) {
        printReport(line, report, nameOf(*kind));
        return findingOf(report);
    });
}

} // namespace wadwright
