#pragma once

// 2D geometry of points and line segments.

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <optional>

namespace wadwright {

struct Edge {
    glm::dvec2 from{};
    glm::dvec2 to{};
};

/// Returns twice the signed area of the triangle, which is positive if `point` is left of the line from `a` to `b`. The
/// result is exact for integer coordinates within a map's range.
[[nodiscard]] inline double leftOf(glm::dvec2 a, glm::dvec2 b, glm::dvec2 point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/// Returns where the edge is nearest to `point`, from 0 at its start to 1 at its end.
[[nodiscard]] inline double fractionAlong(const Edge& edge, glm::dvec2 point) {
    const glm::dvec2 along = edge.to - edge.from;
    const double lengthSquared = glm::dot(along, along);
    return lengthSquared > 0 ? glm::clamp(glm::dot(point - edge.from, along) / lengthSquared, 0.0, 1.0) : 0.0;
}

[[nodiscard]] inline glm::dvec2 nearestOn(const Edge& edge, glm::dvec2 point) {
    return edge.from + fractionAlong(edge, point) * (edge.to - edge.from);
}

[[nodiscard]] inline double distanceToSegment(glm::dvec2 a, glm::dvec2 b, glm::dvec2 point) {
    return glm::distance(nearestOn({a, b}, point), point);
}

/// Returns the intersection of the infinite lines through two edges. They must not be parallel.
[[nodiscard]] inline glm::dvec2 intersectionOf(const Edge& a, const Edge& b) {
    const double from = leftOf(b.from, b.to, a.from);
    return a.from + (a.to - a.from) * from / (from - leftOf(b.from, b.to, a.to));
}

/// Returns the point where two edges cross, or nothing if they only touch or do not meet.
[[nodiscard]] inline std::optional<glm::dvec2> crossingOf(const Edge& a, const Edge& b) {
    const auto straddles = [](const Edge& edge, const Edge& line) {
        return leftOf(line.from, line.to, edge.from) * leftOf(line.from, line.to, edge.to) < 0;
    };
    return straddles(a, b) && straddles(b, a) ? std::optional(intersectionOf(a, b)) : std::nullopt;
}

/// Orders points from south to north, then from west to east.
struct SweepOrder {
    bool operator()(glm::dvec2 a, glm::dvec2 b) const { return a.y < b.y || (a.y == b.y && a.x < b.x); }
};

} // namespace wadwright
