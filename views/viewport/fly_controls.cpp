#include "views/viewport/fly_controls.h"

#include <algorithm>

namespace wadwright {
namespace {

constexpr float unitsPerSecond = 360;
constexpr float degreesPerSecond = 130;
constexpr float degreesPerPixel = 0.25F;
constexpr float fastFactor = 3.5F;

struct Binding {
    Qt::Key key;
    glm::vec4 motion; ///< Forward, right, up, and turning left.
};

constexpr std::array<Binding, 10> bindings{{{Qt::Key_W, {1, 0, 0, 0}},
                                            {Qt::Key_S, {-1, 0, 0, 0}},
                                            {Qt::Key_Up, {1, 0, 0, 0}},
                                            {Qt::Key_Down, {-1, 0, 0, 0}},
                                            {Qt::Key_D, {0, 1, 0, 0}},
                                            {Qt::Key_A, {0, -1, 0, 0}},
                                            {Qt::Key_Space, {0, 0, 1, 0}},
                                            {Qt::Key_C, {0, 0, -1, 0}},
                                            {Qt::Key_Left, {0, 0, 0, 1}},
                                            {Qt::Key_Right, {0, 0, 0, -1}}}};

} // namespace

bool FlyControls::setHeld(int key, bool held) {
    if (!std::ranges::contains(bindings, key, &Binding::key))
        return false;
    if (held)
        m_held.insert(key);
    else
        m_held.remove(key);
    return true;
}

Camera FlyControls::flown(Camera camera, float seconds, bool fast) const {
    glm::vec4 motion{};
    for (const Binding& binding : bindings)
        if (m_held.contains(binding.key))
            motion += binding.motion;
    motion = glm::clamp(motion, -1.0F, 1.0F) * seconds;
    camera.position += (camera.forward() * motion.x + camera.right() * motion.y + glm::vec3(0, 0, motion.z)) *
                       (unitsPerSecond * (fast ? fastFactor : 1));
    camera.yaw = glm::mod(camera.yaw + motion.w * degreesPerSecond, 360.0F);
    return camera;
}

Camera FlyControls::looked(Camera camera, glm::vec2 by) {
    camera.yaw = glm::mod(camera.yaw - by.x * degreesPerPixel, 360.0F);
    camera.pitch = std::clamp(camera.pitch - by.y * degreesPerPixel, -90.0F, 90.0F);
    return camera;
}

} // namespace wadwright
