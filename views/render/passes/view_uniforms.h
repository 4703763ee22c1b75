#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace wadwright {

/// This must match the uniform block `View` in view.glsl, which has std140 layout.
struct ViewUniforms {
    glm::mat4 clipFromEye{1};
    glm::vec3 eye{};
    float paged = 0;
    glm::vec3 right{};
    float pitch = 0;
    glm::vec3 zenith{};
    float overlays = 0;
    float lightBoost = 0;
    float swell = 0;
    glm::vec2 size{};
};
static_assert(sizeof(ViewUniforms) == 128);

} // namespace wadwright
