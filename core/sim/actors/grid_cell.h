#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <cstdint>

namespace wadwright {

/// Returns the cell of a square grid that contains the point.
[[nodiscard]] inline glm::ivec2 cellAt(glm::dvec2 point, double cellSize) {
    constexpr double maxCell = 1e9;
    return {glm::clamp(glm::floor(point / cellSize), -maxCell, maxCell)};
}

[[nodiscard]] inline std::int64_t keyOfCell(glm::ivec2 cell) {
    return std::int64_t{cell.x} * (std::int64_t{1} << 32) + cell.y;
}

} // namespace wadwright
