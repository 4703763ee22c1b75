#pragma once

// What `inspect` and `simulate` share.

#include "app/cli/commands.h"
#include "core/trace/report.h"

#include <QJsonObject>

namespace wadwright {

/// The one file of the command line.
[[nodiscard]] Result<std::filesystem::path> traceIn(const CommandLine& line);

[[nodiscard]] QJsonObject jsonOf(const TraceReport& report);
[[nodiscard]] std::string textOf(const TraceReport& report);
[[nodiscard]] Finding findingOf(const TraceReport& report);

} // namespace wadwright
