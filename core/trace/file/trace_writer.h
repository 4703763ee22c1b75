#pragma once

// Formats the lines of a trace. Each line is strict JSON and ends with a line break. Floats use the fewest digits that
// round-trip.

#include "core/trace/file/trace_format.h"

#include <string>

namespace wadwright {

[[nodiscard]] std::string traceLineOf(const TraceHeader& header);
/// `modelNames` is indexed by ModelId, and must include every model that the frame uses.
[[nodiscard]] std::string traceLineOf(const FrameRecord& frame, std::span<const std::string> modelNames);

} // namespace wadwright
