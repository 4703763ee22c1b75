#pragma once

#include "core/instance/drawn_frame.h"
#include "core/instance/fault.h"

namespace wadwright {

struct FrameCheck {
    Verdict result; ///< Its explanation is left empty.
    /// The slot that each entity is drawn from, in the order of Roster::entities().
    std::vector<std::optional<std::uint32_t>> drawnFrom;
};

/// Validates one frame. It lists the faults of ranges first, then the faults of slots in slot order, and then the
/// entities that are not drawn.
[[nodiscard]] FrameCheck checkFrame(const DrawnFrame& frame);

} // namespace wadwright
