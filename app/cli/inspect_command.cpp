#include "app/cli/output.h"
#include "app/cli/trace_output.h"

#include <cmath>

namespace wadwright {
namespace {

const QCommandLineOption ignoreOption("ignore", "Do not report this kind of fault. It may be repeated.", "KIND");
const QCommandLineOption fromOption("from", "Check only the frames from this number on.", "FRAME");
const QCommandLineOption toleranceOption("tolerance", "How far a slot may be from its entity, in each coordinate.",
                                         "X");

Result<InspectOptions> inspectOptionsOf(const CommandLine& commandLine) {
    InspectOptions options;
    for (const QString& name : commandLine.values(ignoreOption).join(',').split(',', Qt::SkipEmptyParts)) {
        const auto* kind = std::ranges::find(faultNames, name.trimmed().toLower().toStdString());
        if (kind == faultNames.end())
            return fail("there is no kind of fault \"{}\"; use {}", name.toStdString(), kindNames(FaultKinds().set()));
        options.ignored.set(static_cast<std::size_t>(kind - faultNames.begin()));
    }
    bool isNumber = true;
    if (commandLine.has(fromOption))
        options.from = commandLine.value(fromOption).toLongLong(&isNumber);
    if (!isNumber)
        return fail("--from needs a frame number, not \"{}\"", commandLine.value(fromOption).toStdString());
    if (commandLine.has(toleranceOption))
        options.tolerance = commandLine.value(toleranceOption).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(options.tolerance.value_or(0)) || options.tolerance.value_or(0) < 0)
        return fail("--tolerance needs a distance of 0 or more, not \"{}\"",
                    commandLine.value(toleranceOption).toStdString());
    return options;
}

} // namespace

Result<CommandStatus> runInspect(CommandLine& commandLine) {
    return commandLine
        .parse({ignoreOption, fromOption, toleranceOption, CommandLine::json},
               {"TRACE", "A trace with buffers and draws."})
        .and_then([&] { return tracePathOf(commandLine); })
        .and_then([&](const std::filesystem::path& path) {
            return inspectOptionsOf(commandLine).and_then([&](const InspectOptions& options) {
                return inspectTrace(path, options);
            });
        })
        .transform([&](const TraceReport& report) {
            printWarnings(report.warnings);
            if (commandLine.has(CommandLine::json))
                printJson(jsonOf(report));
            else
                printText(textOf(report));
            return statusOf(report);
        });
}

} // namespace wadwright
