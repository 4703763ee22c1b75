#pragma once

#include "core/instance/record/draw_call.h"

namespace wadwright {

/// Instanced draws that must not share a slot or an entity, because they have the same buffer, pass and mesh.
struct DrawGroup {
    BufferId buffer = 0;
    bool isMainPass = true;
    std::vector<const DrawCall*> draws; ///< The ranges come first, sorted by offset.
    /// Draws that repeat one of `draws` with the same parent. Their slots need no second check.
    std::vector<const DrawCall*> repeats;
};

/// A draw that repeats the model and slots of another under a different parent goes into a further group. The main pass
/// comes first, so that a slot's fault names its draw there.
[[nodiscard]] std::vector<DrawGroup> groupDraws(std::span<const DrawCall> draws);

} // namespace wadwright
