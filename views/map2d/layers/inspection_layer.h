#pragma once

#include "core/scene/drawing/displayed_instances.h"
#include "views/render/map2d/map2d_shapes.h"

namespace wadwright {

// Builds the layers that the inspector adds to the 2D view.

/// Draws the instances of a recorded frame at the positions in their matrices.
[[nodiscard]] Map2dShapes drawRecordedInstances(const Scene& scene, const Inspection& inspection);
/// Draws the selection, and the wrongly drawn instances with their expected positions. `scale` is in pixels per map
/// unit.
[[nodiscard]] Map2dShapes drawInspection(const Scene& scene, const Inspection& inspection, double scale);

/// Returns the slot of the drawn instance that is nearest to `point`.
[[nodiscard]] std::optional<std::uint32_t> slotNear(const DisplayedInstances& displayed, glm::dvec2 point,
                                                    double within);

} // namespace wadwright
