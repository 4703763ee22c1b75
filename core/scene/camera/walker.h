#pragma once

#include "core/geometry/visibility/camera.h"
#include "core/scene/level.h"

namespace wadwright {

/// Moves the camera like a player: it falls, climbs steps and slides along walls.
class Walker {
public:
    /// Tries to move by `step` during `seconds`, and returns the new eye position. In the void it moves freely.
    [[nodiscard]] glm::vec3 walk(const Level& level, glm::vec3 eye, glm::vec2 step, float seconds);
    [[nodiscard]] bool isFalling() const { return m_fallSpeed > 0; }

private:
    float m_fallSpeed = 0;
};

} // namespace wadwright
