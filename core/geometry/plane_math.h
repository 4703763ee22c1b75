#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace wadwright {

struct Edge {
    glm::dvec2 from{};
    glm::dvec2 to{};
};

/// Twice the triangle's area: positive if `point` is left of the line from `a` to `b`. Exact for whole numbers
/// in a map's range.
[[nodiscard]] inline double leftOf(glm::dvec2 a, glm::dvec2 b, glm::dvec2 point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

[[nodiscard]] inline double distanceToSegment(glm::dvec2 a, glm::dvec2 b, glm::dvec2 point) {
    const glm::dvec2 along = b - a;
    const double lengthSquared = glm::dot(along, along);
    const double t = lengthSquared > 0 ? glm::clamp(glm::dot(point - a, along) / lengthSquared, 0.0, 1.0) : 0.0;
    return glm::distance(a + t * along, point);
}

/// Orders points from south to north, then from west to east.
struct SweepOrder {
    bool operator()(glm::dvec2 a, glm::dvec2 b) const { return a.y < b.y || (a.y == b.y && a.x < b.x); }
};

} // namespace wadwright
