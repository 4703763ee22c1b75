#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

namespace wadwright {

/// This must match the uniform block `View` in view.glsl, which has std140 layout.
struct ViewUniforms {
    glm::mat4 clipFromEye{1};
    glm::vec3 eye{};
    float usesTexturePages = 0; ///< 1 if the bound texture is a texture page, and 0 if it holds a single image.
    glm::vec3 right{};
    float pitch = 0;          ///< The camera's pitch, in radians.
    glm::vec3 zenith{};       ///< The colour of the sky above the top of its texture.
    float overlays = 0;       ///< 1 if editor overlays are drawn, and otherwise 0.
    float lightBoost = 0;     ///< This is added to every light level.
    float crackExpansion = 0; ///< How far surfaces expand to hide cracks, in map units per unit of depth.
    glm::vec2 size{};         ///< The size of the view, in pixels.
};
static_assert(sizeof(ViewUniforms) == 128);

} // namespace wadwright
