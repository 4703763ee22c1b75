#pragma once

#include "core/instance/drawn_frame.h"
#include "core/instance/fault.h"

namespace wadwright {

/// Says how a sound frame, which had `rangesBefore`, turned into one with `faults`, of which there must be one.
/// It knows the usual causes, and for any other sets the first fault beside what the game did.
[[nodiscard]] std::string explainFrame(const DrawnFrame& frame, std::span<const ModelRange> rangesBefore,
                                       std::span<const Fault> faults);

} // namespace wadwright
