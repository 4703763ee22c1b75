#include "app/cli/output.h"
#include "app/cli/trace_output.h"

namespace wadwright {

Result<CommandStatus> runInspect(CommandLine& commandLine) {
    return commandLine.parse({CommandLine::json}, {"TRACE", "A trace with matrices and ranges."})
        .and_then([&] { return tracePathOf(commandLine); })
        .and_then(inspectTrace)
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
