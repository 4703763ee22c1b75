#pragma once

#include "core/scene/camera/walker.h"

#include <map>

namespace wadwright {

enum class Motion { Forward, Back, Left, Right, Up, Down, TurnLeft, TurnRight };

/// Turns held keys and mouse movement into camera motion, either flying or walking.
class FlyControls {
public:
    float moveSpeed = 1; ///< A multiple of the default flying or walking speed.
    float lookSpeed = 1; ///< A multiple of the default mouse sensitivity.
    bool walks = false;

    void hold(int key, Motion motion) { m_held[key] = motion; }
    /// Returns false if the key was not held.
    bool release(int key) { return m_held.erase(key) != 0; }
    void releaseAll() { m_held.clear(); }
    [[nodiscard]] bool isMoving() const { return !m_held.empty() || (walks && m_walker.isFalling()); }

    [[nodiscard]] Camera move(const Level& level, Camera camera, float seconds, bool fast);
    /// Moves the camera straight ahead, as the mouse wheel does.
    [[nodiscard]] Camera moveForward(const Level& level, Camera camera, float distance);
    /// Turns the camera for a mouse movement. `delta` is in logical pixels, with x to the right and y down.
    [[nodiscard]] Camera look(Camera camera, glm::vec2 delta) const;

private:
    std::map<int, Motion> m_held;
    Walker m_walker;
};

} // namespace wadwright
