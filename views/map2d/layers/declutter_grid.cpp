#include "views/map2d/layers/declutter_grid.h"

#include <glm/common.hpp>

#include <cmath>

namespace wadwright {

double DeclutterGrid::cellSizeFor(double pixels, double scale) {
    return std::exp2(std::ceil(std::log2(pixels / scale)));
}

void DeclutterGrid::place(std::uint32_t marker, std::optional<glm::dvec2> point, int rank,
                          std::vector<std::uint32_t>& affected) {
    if (marker >= m_entryOfMarker.size())
        m_entryOfMarker.resize(std::size_t{marker} + 1);
    auto& entry = m_entryOfMarker[marker];
    const auto addNextInCell = [&] {
        if (const auto next = std::next(*entry); next != m_entries.end() && next->cell == (*entry)->cell)
            affected.push_back(next->marker);
    };
    if (entry) {
        addNextInCell();
        m_entries.erase(*entry);
        entry.reset();
    }
    if (point) {
        constexpr double coordinateLimit = 1e9;
        const glm::ivec2 cell(glm::clamp(glm::floor(*point / m_cellSize), -coordinateLimit, coordinateLimit));
        entry = m_entries.insert({std::int64_t{cell.x} * (std::int64_t{1} << 32) + cell.y, rank, marker}).first;
        addNextInCell();
    }
}

bool DeclutterGrid::isChosen(std::uint32_t marker) const {
    const auto entry = marker < m_entryOfMarker.size() ? m_entryOfMarker[marker] : std::nullopt;
    return entry && (*entry == m_entries.begin() || std::prev(*entry)->cell != (*entry)->cell);
}

} // namespace wadwright
