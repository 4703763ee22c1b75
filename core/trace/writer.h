#pragma once

// Each line is strict JSON and ends with its line break. Floats have the fewest digits that read back the same.

#include "core/trace/format.h"

#include <string>

namespace wadwright {

[[nodiscard]] std::string traceLineOf(const TraceHeader& header);
/// `modelNames` is by ModelId, and must have every model of the frame.
[[nodiscard]] std::string traceLineOf(const FrameRecord& frame, std::span<const std::string> modelNames);

} // namespace wadwright
