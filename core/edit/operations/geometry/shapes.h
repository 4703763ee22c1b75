#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace wadwright {

/// Returns the corners, in clockwise order, of the rectangle that has the two given opposite corners.
[[nodiscard]] std::vector<glm::dvec2> rectanglePoints(glm::dvec2 corner, glm::dvec2 opposite);
/// Returns the points of the ellipse that fits the given rectangle, clockwise from the north. `sides` is clamped to the
/// range from 3 to 1024.
[[nodiscard]] std::vector<glm::dvec2> ellipsePoints(glm::dvec2 corner, glm::dvec2 opposite, int sides);

} // namespace wadwright
