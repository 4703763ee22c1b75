#include "views/view3d/fly_controls.h"

#include <algorithm>

namespace wadwright {
namespace {

constexpr float unitsPerSecond = 360;
constexpr float degreesPerSecond = 130;
constexpr float degreesPerPixel = 0.25F;
constexpr float fastFactor = 3.5F;

/// This is indexed by Motion. The components are forward, right, up and turn left.
constexpr std::array<glm::vec4, 8> directions{{{1, 0, 0, 0},
                                               {-1, 0, 0, 0},
                                               {0, -1, 0, 0},
                                               {0, 1, 0, 0},
                                               {0, 0, 1, 0},
                                               {0, 0, -1, 0},
                                               {0, 0, 0, 1},
                                               {0, 0, 0, -1}}};

} // namespace

Camera FlyControls::move(const Level& level, Camera camera, float seconds, bool fast) {
    glm::vec4 motion{};
    for (const auto& [key, held] : m_held)
        motion += directions[static_cast<std::size_t>(held)];
    motion = glm::clamp(motion, -1.0F, 1.0F) * seconds;
    const glm::vec3 forward = walks ? Camera{.yaw = camera.yaw}.forward() : camera.forward();
    const glm::vec3 step = (forward * motion.x + camera.right() * motion.y + glm::vec3(0, 0, motion.z)) *
                           (unitsPerSecond * moveSpeed * (fast ? fastFactor : 1));
    camera.position = walks ? m_walker.walk(level, camera.position, glm::vec2(step), seconds) : camera.position + step;
    camera.yaw = glm::mod(camera.yaw + motion.w * degreesPerSecond, 360.0F);
    return camera;
}

Camera FlyControls::moveForward(const Level& level, Camera camera, float distance) {
    camera.position =
        walks ? m_walker.walk(level, camera.position, glm::vec2(Camera{.yaw = camera.yaw}.forward()) * distance, 0)
              : camera.position + camera.forward() * distance;
    return camera;
}

Camera FlyControls::look(Camera camera, glm::vec2 delta) const {
    delta *= lookSpeed;
    camera.yaw = glm::mod(camera.yaw - delta.x * degreesPerPixel, 360.0F);
    camera.pitch = std::clamp(camera.pitch - delta.y * degreesPerPixel, -90.0F, 90.0F);
    return camera;
}

} // namespace wadwright
