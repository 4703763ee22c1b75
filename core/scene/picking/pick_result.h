#pragma once

#include "core/geometry/visibility/picking.h"
#include "core/scene/drawing/displayed_instances.h"

namespace wadwright {

/// What a ray from the camera hits. It determines what a click or the Use key does.
struct PickResult {
    /// The slot of the nearest model instance that no wall hides, even if it is wrongly drawn.
    std::optional<std::uint32_t> slot;
    std::optional<SurfaceId> surface;       ///< The nearest surface. Empty if that is the sky.
    std::optional<std::uint32_t> enemySlot; ///< The slot that `enemy` is drawn from.
    std::optional<Handle> enemy;            ///< The nearest living enemy that no wall hides.
    /// The floor position where the ray lands, or just in front of the wall that it hits.
    std::optional<glm::dvec2> spawnSpot;
    /// Where a thing would be inserted. It is like `spawnSpot`, but has the height of the hit, and a solid 3D floor
    /// stops the ray even if it is see-through.
    std::optional<glm::dvec3> thingSpot;
    std::optional<ThingId> thing;        ///< The nearest map thing, drawn as a sprite or a model, that no wall hides.
    std::optional<SurfaceId> skyPlane;   ///< The ceiling or floor that shows the sky, if the ray ends in the sky.
    std::optional<LinedefId> usableLine; ///< The first linedef along the ray that has a door or switch special.
};

[[nodiscard]] PickResult pickAlongRay(const Scene& scene, const Ray& ray, const InspectorState& inspectorState = {});

} // namespace wadwright
