#pragma once

#include "core/mesh/limits.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <cmath>

namespace wadwright {

/// Returns whether every component is finite and within `mesh_limits::magnitude`. A NaN fails the comparison.
template <glm::length_t Length>
[[nodiscard]] bool isFiniteAndBounded(const glm::vec<Length, float>& value) {
    for (glm::length_t i = 0; i < Length; ++i)
        if (!(std::abs(value[i]) <= mesh_limits::magnitude))
            return false;
    return true;
}

[[nodiscard]] inline bool isFiniteAndBounded(const glm::quat& value) {
    return isFiniteAndBounded(glm::vec4(value.x, value.y, value.z, value.w));
}

[[nodiscard]] inline bool isFiniteAndBounded(const glm::mat4& value) {
    return isFiniteAndBounded(value[0]) && isFiniteAndBounded(value[1]) && isFiniteAndBounded(value[2]) &&
           isFiniteAndBounded(value[3]);
}

} // namespace wadwright
