#include "core/edit/sector_outlines.h"

#include "core/geometry/sector_shape.h"

namespace wadwright {

bool isClosed(const MapIndex& index, SectorId sector) {
    std::vector<glm::dvec2> starts;
    std::vector<glm::dvec2> ends;
    for (const LineSide side : index.sidesOf(sector)) {
        if (const auto edge = edgeOf(index.map(), side)) {
            starts.push_back(edge->from);
            ends.push_back(edge->to);
        }
    }
    std::ranges::sort(starts, SweepOrder{});
    std::ranges::sort(ends, SweepOrder{});
    return starts == ends;
}

bool SectorOutlines::isRegular(Space space) {
    if (!space)
        return true;
    const auto [known, isNew] = m_regular.try_emplace(*space);
    if (isNew) {
        std::vector<Side> sides;
        for (const LineSide side : m_index.sidesOf(*space))
            if (const auto whole = sideOf(m_index.map(), side.line, side.isBack))
                sides.push_back(*whole);
        const SectorShape shape = shapeOf(sides);
        known->second = shape.sound && shape.ghost.indices.empty();
    }
    return known->second;
}

const std::vector<Edge>& SectorOutlines::edges(SectorId sector) {
    const auto [known, isNew] = m_edges.try_emplace(sector);
    if (isNew)
        for (const LineSide side : m_index.sidesOf(sector))
            if (const auto edge = edgeOf(m_index.map(), side))
                known->second.push_back(*edge);
    return known->second;
}

} // namespace wadwright
