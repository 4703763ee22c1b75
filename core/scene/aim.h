#pragma once

#include "core/geometry/picking.h"
#include "core/scene/shown_instances.h"

namespace wadwright {

/// What lies along a ray from the camera, and so what a click or Use would do.
struct Aim {
    std::optional<std::uint32_t> slot; ///< Of the nearest mesh that no wall hides, be it an enemy, a prop or a rogue.
    std::optional<SurfaceId> surface;  ///< Unless it is the sky.
    std::optional<std::uint32_t> enemySlot; ///< Where `enemy` is drawn from.
    std::optional<Handle> enemy;            ///< The nearest living one that no wall hides.
    std::optional<glm::dvec2> spawnSpot;    ///< On the floor, where the ray lands or just in front of that wall.
    std::optional<glm::dvec3> thingSpot; ///< The same with the ray's height, but a see-through 3D floor stops the ray.
    std::optional<ThingId> thing;        ///< The nearest of the map's that no wall hides, as a sprite or a model.
    std::optional<SurfaceId> skyPlane;   ///< If the ray ends in the sky: the ceiling or floor that shows it.
    std::optional<LinedefId> usableLine; ///< The first line on the way with a door or switch special.
};

[[nodiscard]] Aim aimAlong(const Scene& scene, const Ray& ray, const Inspection& inspection = {});

} // namespace wadwright
