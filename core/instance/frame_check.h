#pragma once

#include "core/instance/drawn_frame.h"
#include "core/instance/fault.h"

namespace wadwright {

struct FrameCheck {
    Verdict verdict;                                     ///< Without an explanation.
    std::vector<std::optional<std::uint32_t>> drawnFrom; ///< Each entity's slot, in the roster's order.
};

/// Lists the faults of ranges, then those of slots in the slots' order, then the entities that are not drawn.
[[nodiscard]] FrameCheck checkFrame(const DrawnFrame& frame);

} // namespace wadwright
