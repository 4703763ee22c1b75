#pragma once

#include "core/scene/scene.h"

namespace wadwright {

/// Returns a camera at the player 1 start, or else at another player start, or else in the largest sector.
[[nodiscard]] Camera startCameraOf(const Scene& scene);

} // namespace wadwright
