#pragma once

#include "core/map/map.h"

#include <span>

namespace wadwright {

/// One side of a linedef with its references followed. Its sector lies on the right, going from `from` to `to`.
struct Side {
    LinedefId line;
    bool isBack = false;
    SidedefId sidedef;
    SectorId sector;
    std::optional<SectorId> other; ///< The sector across the line.
    glm::dvec2 from{};
    glm::dvec2 to{};
};

/// Nothing if the side is absent, or a vertex, sidedef or sector that it needs is.
[[nodiscard]] std::optional<Side> sideOf(const Map& map, LinedefId line, bool isBack);

/// Which sides bound each sector. It stays true while only heights, textures and light change.
class Topology {
public:
    explicit Topology(const Map& map);

    /// In the order of their linedefs.
    [[nodiscard]] std::span<const Side> sides(SectorId sector) const { return m_sides[sector.index]; }

private:
    std::vector<std::vector<Side>> m_sides;
};

} // namespace wadwright
