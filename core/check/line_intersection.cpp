#include "core/check/line_intersection.h"

#include "core/edit/stitching/line_edits.h"

namespace wadwright {
namespace {

/// This is far below UDMF's written precision of a millionth of a unit, and far above floating-point error.
constexpr double onLineTolerance = 1e-8;

/// Returns 1 if the point is left of the edge, -1 if it is right of it, and 0 if it is on its line.
int sideOfEdge(const Edge& edge, glm::dvec2 point) {
    const double distance = leftOf(edge.from, edge.to, point) / lengthOf(edge);
    return std::abs(distance) <= onLineTolerance ? 0 : distance > 0 ? 1 : -1;
}

} // namespace

LineIntersection classifyIntersection(const Edge& a, const Edge& b) {
    if (a.from == a.to || b.from == b.to)
        return LineIntersection::None;
    const int from = sideOfEdge(a, b.from);
    const int to = sideOfEdge(a, b.to);
    if (from == 0 && to == 0) {
        const glm::dvec2 along = a.to - a.from;
        const auto [low, high] = std::minmax({glm::dot(b.from - a.from, along), glm::dot(b.to - a.from, along)});
        return low < glm::dot(along, along) && high > 0 ? LineIntersection::Overlapping : LineIntersection::None;
    }
    // Each product is -1 if the line's ends are on opposite sides of the other line, and 0 if an end is on it.
    const int sidesOfB = from * to;
    const int sidesOfA = sideOfEdge(b, a.from) * sideOfEdge(b, a.to);
    if (sidesOfB < 0 && sidesOfA < 0)
        return LineIntersection::Crossing;
    return sidesOfB + sidesOfA == -1 ? LineIntersection::Touching : LineIntersection::None;
}

} // namespace wadwright
