#pragma once

#include "core/instance/drawn_frame.h"
#include "core/instance/fault.h"

namespace wadwright {

/// Explains why a frame has `faults`, which must not be empty, although the previous frame was valid. `rangesBefore` is
/// the previous frame's offsets table. The usual causes are recognised. For any other cause, the text gives the frame's
/// events and the first fault.
[[nodiscard]] std::string explainFrame(const DrawnFrame& frame, std::span<const ModelRange> rangesBefore,
                                       std::span<const Fault> faults);

} // namespace wadwright
