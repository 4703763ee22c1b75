#pragma once

#include "core/geometry/box_index.h"
#include "core/geometry/sector_shape.h"

namespace wadwright {

/// A map as seen from above: each sector's sides and shape, and what lies where. It stays true while only heights,
/// textures and light change.
class FloorPlan {
public:
    explicit FloorPlan(const Map& map);

    [[nodiscard]] const Topology& topology() const { return m_topology; }
    [[nodiscard]] const SectorShape& shape(SectorId sector) const { return m_shapes[sector.index]; }
    /// Around all lines and things. Empty for an empty map.
    [[nodiscard]] const Box2& bounds() const { return m_bounds; }

    /// The sector that a thing at `point` stands in; nothing in the void.
    [[nodiscard]] std::optional<SectorId> sectorAt(glm::dvec2 point) const;
    /// Those whose bounds touch the box.
    [[nodiscard]] std::vector<SectorId> sectorsNear(const Box2& box) const;
    [[nodiscard]] std::optional<LinedefId> nearestLine(glm::dvec2 point, double within) const;

    /// The sector whose floor the game draws over this one's ghost.
    [[nodiscard]] std::optional<SectorId> hostOf(SectorId sector) const { return m_hosts[sector.index]; }
    /// Sectors that may be seen without a way to them through two-sided lines: those that are not sound, have a
    /// ghost or lie over another, and the neighbours of the unsound.
    [[nodiscard]] std::span<const SectorId> looseSectors() const { return m_loose; }
    /// The sector's place along a curve that keeps near sectors together.
    [[nodiscard]] std::uint32_t placeOf(SectorId sector) const;

private:
    [[nodiscard]] std::optional<SectorId> otherSectorUnder(const FlatMesh& mesh, SectorId own) const;

    Topology m_topology;
    std::vector<SectorShape> m_shapes;
    BoxIndex m_index;
    Box2 m_bounds;
    std::vector<std::optional<SectorId>> m_hosts;
    std::vector<SectorId> m_loose;
};

} // namespace wadwright
