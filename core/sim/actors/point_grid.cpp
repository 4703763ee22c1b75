#include "core/sim/actors/point_grid.h"

#include "core/sim/actors/grid_cell.h"

namespace wadwright {
namespace {

constexpr double gridCellSize = 256;

} // namespace

void PointGrid::insert(std::uint32_t id, glm::dvec2 point) {
    m_cells[keyOfCell(cellAt(point, gridCellSize))].push_back(id);
}

void PointGrid::remove(std::uint32_t id, glm::dvec2 point) {
    const auto cell = m_cells.find(keyOfCell(cellAt(point, gridCellSize)));
    std::erase(cell->second, id);
    if (cell->second.empty())
        m_cells.erase(cell);
}

void PointGrid::move(std::uint32_t id, glm::dvec2 from, glm::dvec2 to) {
    if (cellAt(from, gridCellSize) == cellAt(to, gridCellSize))
        return;
    remove(id, from);
    insert(id, to);
}

std::vector<std::uint32_t> PointGrid::around(const Box2& box) const {
    std::vector<std::uint32_t> found;
    if (box.empty())
        return found;
    const glm::ivec2 low = cellAt(box.low, gridCellSize);
    const glm::ivec2 high = cellAt(box.high, gridCellSize);
    if (const glm::dvec2 size = glm::dvec2(high) - glm::dvec2(low) + 1.0;
        size.x * size.y > static_cast<double>(m_cells.size())) {
        for (const auto& [key, ids] : m_cells)
            found.append_range(ids);
        return found;
    }
    for (int x = low.x; x <= high.x; ++x)
        for (int y = low.y; y <= high.y; ++y)
            if (const auto cell = m_cells.find(keyOfCell({x, y})); cell != m_cells.end())
                found.append_range(cell->second);
    return found;
}

} // namespace wadwright
