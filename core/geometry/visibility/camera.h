#pragma once

#include "core/base/box.h"

#include <glm/mat4x4.hpp>

#include <array>
#include <optional>

namespace wadwright {

struct Ray {
    glm::vec3 origin{};
    glm::vec3 direction{}; ///< Distances along the ray are multiples of this vector's length.

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + distance * direction; }
    /// Returns the distance at which the ray enters the box, 0 if it starts inside, or nothing if it misses.
    [[nodiscard]] std::optional<float> hit(const Box3& box) const;
};

/// A camera with Doom's projection. The horizontal field of view is 90° at 4:3 and grows in wider viewports. Heights
/// are stretched to match the non-square pixels of the 320 × 200 mode.
struct Camera {
    static constexpr float verticalStretch = 1.2F;
    static constexpr float tanHalfHeight = 0.75F;
    static constexpr float nearPlane = 1;
    static constexpr float eyeHeight = 41;

    glm::vec3 position{};
    float yaw = 0;   ///< In degrees. 0 is east and 90 is north.
    float pitch = 0; ///< In degrees. Positive values look up.

    [[nodiscard]] glm::vec3 forward() const;
    [[nodiscard]] glm::vec3 right() const;
    /// Returns the matrix from eye-relative positions to OpenGL clip space, with an infinite far plane. Eye-relative
    /// positions keep their precision at the edge of a large map.
    [[nodiscard]] glm::mat4 clipFromEye(float aspect) const;
    /// Returns the ray through a viewport point, from (-1, -1) at the bottom left to (1, 1) at the top right. Distances
    /// along the ray equal view-space depths.
    [[nodiscard]] Ray rayThrough(glm::vec2 point, float aspect) const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// The four side planes of a camera's view frustum.
class Frustum {
public:
    Frustum(const Camera& camera, float aspect);

    /// The test is conservative: it may accept a box just outside a corner, but never rejects a box that is inside.
    [[nodiscard]] bool touches(const Box3& box) const;

private:
    glm::vec3 m_eye;
    std::array<glm::vec3, 4> m_normals{}; ///< The normals point into the frustum.
};

} // namespace wadwright
