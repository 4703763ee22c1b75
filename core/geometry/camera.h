#pragma once

#include "core/base/box.h"

#include <glm/mat4x4.hpp>

#include <array>
#include <optional>

namespace wadwright {

struct Ray {
    glm::vec3 origin{};
    glm::vec3 direction{}; ///< Distances along the ray are counted in lengths of this.

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + distance * direction; }
    /// Where it enters the box; 0 if it starts inside.
    [[nodiscard]] std::optional<float> hit(const Box3& box) const;
};

/// A view with the game's proportions: 90° across at 4:3, wider for wider pictures, and heights stretched as its
/// 320 × 200 pixels were.
struct Camera {
    static constexpr float verticalStretch = 1.2F;
    static constexpr float tanHalfHeight = 0.75F;
    static constexpr float nearPlane = 1;
    static constexpr float eyeHeight = 41;

    glm::vec3 position{};
    float yaw = 0;   ///< Degrees; 0 is east, 90 north.
    float pitch = 0; ///< Degrees; positive is up.

    [[nodiscard]] glm::vec3 forward() const;
    [[nodiscard]] glm::vec3 right() const;
    /// To OpenGL's clip space, with no far plane, from positions relative to the eye: those keep their precision
    /// at the edge of a large map.
    [[nodiscard]] glm::mat4 clipFromEye(float aspect) const;
    /// Through a point of the picture, from (-1, -1) at the bottom left to (1, 1). Its distances are depths.
    [[nodiscard]] Ray rayThrough(glm::vec2 point, float aspect) const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// The four sides of what a camera sees.
class Frustum {
public:
    Frustum(const Camera& camera, float aspect);

    /// May be true for a box just outside a corner, but is never false for one inside.
    [[nodiscard]] bool touches(const Box3& box) const;

private:
    glm::vec3 m_eye;
    std::array<glm::vec3, 4> m_normals{}; ///< Pointing inward.
};

} // namespace wadwright
