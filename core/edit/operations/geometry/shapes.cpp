#include "core/edit/operations/geometry/shapes.h"

#include "core/edit/index/map_index.h"

#include <numbers>

namespace wadwright {

std::vector<glm::dvec2> rectanglePoints(glm::dvec2 corner, glm::dvec2 opposite) {
    const auto [low, high] = boxAround(Edge{corner, opposite});
    return {low, {low.x, high.y}, high, {high.x, low.y}};
}

std::vector<glm::dvec2> ellipsePoints(glm::dvec2 corner, glm::dvec2 opposite, int sides) {
    const Box2 box = boxAround(Edge{corner, opposite});
    sides = std::clamp(sides, 3, 1024);
    std::vector<glm::dvec2> points;
    for (int i = 0; i < sides; ++i) {
        const double angle = 2 * std::numbers::pi * i / sides;
        points.push_back(box.centre() + box.size() / 2.0 * glm::dvec2(std::sin(angle), std::cos(angle)));
    }
    return points;
}

} // namespace wadwright
