#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <cmath>
#include <cstdint>
#include <unordered_set>

namespace wadwright {

/// Declutters the 2D view by accepting only one marker in each grid cell. A cell is at least `pixels` wide. Its size in
/// map units is a power of two, so the same markers stay visible until the zoom has doubled.
class DeclutterGrid {
public:
    DeclutterGrid(double pixels, double scale) : m_cellSize(std::exp2(std::ceil(std::log2(pixels / scale)))) {}

    [[nodiscard]] bool tryPlace(glm::dvec2 point) {
        constexpr double coordinateLimit = 1e9;
        const glm::ivec2 cell(glm::clamp(glm::floor(point / m_cellSize), -coordinateLimit, coordinateLimit));
        return m_taken.insert(std::int64_t{cell.x} * (std::int64_t{1} << 32) + cell.y).second;
    }

private:
    double m_cellSize;
    std::unordered_set<std::int64_t> m_taken;
};

} // namespace wadwright
