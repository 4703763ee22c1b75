#pragma once

#include "core/geometry/camera.h"

#include <QSet>

namespace wadwright {

/// Turns held keys and mouse movement into camera motion.
class FlyControls {
public:
    /// False for a key that does not fly.
    bool setHeld(int key, bool held);
    void releaseAll() { m_held.clear(); }
    [[nodiscard]] bool isMoving() const { return !m_held.isEmpty(); }

    [[nodiscard]] Camera flown(Camera camera, float seconds, bool fast) const;
    /// `by` is in logical pixels, right and down.
    [[nodiscard]] static Camera looked(Camera camera, glm::vec2 by);

private:
    QSet<int> m_held;
};

} // namespace wadwright
