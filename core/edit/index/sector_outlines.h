#pragma once

#include "core/edit/index/map_index.h"
#include "core/geometry/sectors/sector_shape.h"

#include <map>

namespace wadwright {

/// Returns the sector's edges, each directed so that the sector is on its right.
[[nodiscard]] std::vector<Edge> edgesOf(const MapIndex& index, SectorId sector);
[[nodiscard]] inline Gaps gapsOf(const MapIndex& index, SectorId sector) {
    return gapsOf(edgesOf(index, sector));
}
/// Returns true if the same number of the sector's sides start and end at each of its vertices.
[[nodiscard]] inline bool isClosed(const MapIndex& index, SectorId sector) {
    return gapsOf(index, sector).ends.empty();
}
/// Returns the inward-facing sides of the lines that separate these sectors from other sectors.
[[nodiscard]] std::vector<LineSide> bordersOf(const MapIndex& index, const std::vector<SectorId>& sectors);

/// Caches facts about sector outlines. Each answer keeps the value from its first query, even if the map changes later.
class SectorOutlines {
public:
    explicit SectorOutlines(const MapIndex& index) : m_index(index) {}

    /// Returns true if the sector is well formed, which means that it is exactly the area that its lines enclose. A
    /// sector that is unclosed, self-intersecting, inside out or self-referencing is malformed. The void counts as well
    /// formed.
    bool isWellFormed(SectorOrVoid sector);
    /// Overrides the cached answer.
    void setWellFormed(SectorId sector, bool wellFormed) { m_isWellFormed[sector] = wellFormed; }
    const std::vector<Edge>& edges(SectorId sector);

private:
    const MapIndex& m_index;
    std::map<SectorId, bool> m_isWellFormed;
    std::map<SectorId, std::vector<Edge>> m_edges;
};

} // namespace wadwright
