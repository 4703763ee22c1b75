#pragma once

#include "core/scene/scene.h"

namespace wadwright {

/// Returns the bounding box of the thing's current sprite or model. Returns nothing if it has none, for example after
/// it was killed.
[[nodiscard]] std::optional<Box3> boxOfThing(const Scene& scene, ThingId thing);

/// Returns the nearest sprite whose box the ray enters within `maxDistance`.
[[nodiscard]] std::optional<ThingId> pickSprite(const Scene& scene, const Ray& ray, float maxDistance);

/// Returns whether the thing is a player start that is hidden for being close to the camera. Starts are usually grouped
/// and the camera begins among them, so they would fill the view.
[[nodiscard]] bool isHiddenNearCamera(const SpriteThing& thing, glm::dvec2 eye);

} // namespace wadwright
