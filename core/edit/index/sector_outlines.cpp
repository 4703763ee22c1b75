#include "core/edit/index/sector_outlines.h"

namespace wadwright {

std::vector<Edge> edgesOf(const MapIndex& index, SectorId sector) {
    std::vector<Edge> edges;
    for (const LineSide side : index.sidesOf(sector))
        if (const auto edge = edgeOf(index.map(), side))
            edges.push_back(*edge);
    return edges;
}

std::vector<LineSide> bordersOf(const MapIndex& index, const std::vector<SectorId>& sectors) {
    std::vector<LineSide> borders;
    for (const SectorId sector : sectors)
        for (const LineSide inside : index.sidesOf(sector))
            if (const SectorOrVoid other = sectorOn(index.map(), inside.opposite());
                other && !std::ranges::contains(sectors, *other))
                borders.push_back(inside);
    return borders;
}

bool SectorOutlines::isWellFormed(SectorOrVoid sector) {
    if (!sector)
        return true;
    const auto [entry, isNew] = m_isWellFormed.try_emplace(*sector);
    if (isNew) {
        std::vector<Side> sides;
        for (const LineSide side : m_index.sidesOf(*sector))
            if (const auto resolved = sideOf(m_index.map(), side.line, side.isBack))
                sides.push_back(*resolved);
        entry->second = shapeOf(sides).isWellFormed();
    }
    return entry->second;
}

const std::vector<Edge>& SectorOutlines::edges(SectorId sector) {
    const auto [entry, isNew] = m_edges.try_emplace(sector);
    if (isNew)
        entry->second = edgesOf(m_index, sector);
    return entry->second;
}

} // namespace wadwright
