#pragma once

#include "core/mesh/limits.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <cmath>

namespace wadwright {

/// Whether every number is finite and within the limit. A NaN fails the comparison.
template <glm::length_t Length>
[[nodiscard]] bool sane(const glm::vec<Length, float>& value) {
    for (glm::length_t i = 0; i < Length; ++i)
        if (!(std::abs(value[i]) <= mesh_limits::magnitude))
            return false;
    return true;
}

[[nodiscard]] inline bool sane(const glm::quat& value) {
    return sane(glm::vec4(value.x, value.y, value.z, value.w));
}

[[nodiscard]] inline bool sane(const glm::mat4& value) {
    return sane(value[0]) && sane(value[1]) && sane(value[2]) && sane(value[3]);
}

} // namespace wadwright
