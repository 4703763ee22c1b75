#include "app/cli/output.h"
#include "app/cli/trace_output.h"

namespace wadwright {

Result<Finding> runInspect(CommandLine& line) {
    return line.parse({CommandLine::json}, {"TRACE", "A trace with matrices and ranges."})
        .and_then([&] { return traceIn(line); })
        .and_then(inspectTrace)
        .transform([&](const TraceReport& report) {
            printWarnings(report.warnings);
            if (line.has(CommandLine::json))
                printJson(jsonOf(report));
            else
                printText(textOf(report));
            return findingOf(report);
        });
}

} // namespace wadwright
