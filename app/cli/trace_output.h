#pragma once

// These helpers are shared by the `inspect` and `simulate` commands.

#include "app/cli/commands.h"
#include "core/json/json.h"
#include "core/trace/replay/trace_report.h"

namespace wadwright {

/// Returns the only file on the command line, or an error if there is not exactly one.
[[nodiscard]] Result<std::filesystem::path> tracePathOf(const CommandLine& commandLine);

[[nodiscard]] Json jsonOf(const TraceReport& report);
[[nodiscard]] std::string textOf(const TraceReport& report);
[[nodiscard]] CommandStatus statusOf(const TraceReport& report);

} // namespace wadwright
