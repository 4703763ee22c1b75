#include "core/geometry/visibility/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace wadwright {
namespace {

constexpr glm::vec3 stretch{1, 1, Camera::verticalStretch};

} // namespace

std::optional<float> Ray::hit(const Box3& box) const {
    float enter = 0;
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float low = box.low[axis] - origin[axis];
        const float high = box.high[axis] - origin[axis];
        if (low > high || (direction[axis] == 0 && (low > 0 || high < 0)))
            return std::nullopt;
        if (direction[axis] != 0) {
            enter = std::max(enter, std::min(low / direction[axis], high / direction[axis]));
            leave = std::min(leave, std::max(low / direction[axis], high / direction[axis]));
        }
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

glm::vec3 Camera::forward() const {
    const float yawRadians = glm::radians(yaw);
    const float pitchRadians = glm::radians(pitch);
    return {std::cos(yawRadians) * std::cos(pitchRadians), std::sin(yawRadians) * std::cos(pitchRadians),
            std::sin(pitchRadians)};
}

glm::vec3 Camera::right() const {
    return {std::sin(glm::radians(yaw)), -std::cos(glm::radians(yaw)), 0};
}

glm::mat4 Camera::clipFromEye(float aspect) const {
    const glm::mat3 viewFromWorld = glm::transpose(glm::mat3(right(), glm::cross(right(), forward()), -forward()));
    return glm::tweakedInfinitePerspective(2 * std::atan(tanHalfHeight), aspect, nearPlane, 1e-6F) *
           glm::scale(glm::mat4(viewFromWorld), stretch);
}

Ray Camera::rayThrough(glm::vec2 point, float aspect) const {
    const glm::vec3 up = glm::cross(right(), forward());
    return {position, (forward() + tanHalfHeight * (point.x * aspect * right() + point.y * up)) / stretch};
}

Frustum::Frustum(const Camera& camera, float aspect) : m_eye(camera.position) {
    constexpr std::array<glm::vec2, 4> clockwise{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};
    for (std::size_t i = 0; i < 4; ++i)
        m_normals[i] = glm::cross(camera.rayThrough(clockwise[i], aspect).direction,
                                  camera.rayThrough(clockwise[(i + 1) % 4], aspect).direction);
}

bool Frustum::touches(const Box3& box) const {
    return std::ranges::all_of(m_normals, [&](glm::vec3 normal) {
        const glm::vec3 farthest = glm::mix(box.low, box.high, glm::greaterThan(normal, glm::vec3(0)));
        return glm::dot(farthest - m_eye, normal) >= 0;
    });
}

} // namespace wadwright
