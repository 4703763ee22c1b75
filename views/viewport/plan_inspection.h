#pragma once

#include "core/scene/shown_instances.h"
#include "views/render/plan_shapes.h"

namespace wadwright {

// What the inspector adds to the 2D view.

/// The instances of a reenactment, each where its slot's matrix puts it.
[[nodiscard]] PlanShapes drawReenacted(const Scene& scene, const Inspection& inspection);
/// The selection, and rogue meshes with the places where they belong. `scale` is in pixels a map unit.
[[nodiscard]] PlanShapes drawInspection(const Scene& scene, const Inspection& inspection, double scale);

/// The slot of the drawn instance that is nearest to `point`.
[[nodiscard]] std::optional<std::uint32_t> slotNear(const ShownInstances& shown, glm::dvec2 point, double within);

} // namespace wadwright
