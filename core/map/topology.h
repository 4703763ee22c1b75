#pragma once

#include "core/map/back_links.h"
#include "core/map/change_set.h"

#include <span>

namespace wadwright {

/// One side of a linedef with its references resolved. Its sector is on the right when going from `from` to `to`.
struct Side {
    LinedefId line;
    bool isBack = false;
    SidedefId sidedef;
    SectorId sector;
    std::optional<SectorId> other; ///< The sector on the other side of the line.
    glm::dvec2 from{};
    glm::dvec2 to{};
    friend bool operator==(const Side&, const Side&) = default;
};

/// Returns nothing if the line or that side does not exist, or if one of its vertices or its sector is missing.
[[nodiscard]] std::optional<Side> sideOf(const Map& map, LinedefId line, bool isBack);

/// A side before and after an edit. At least one of the two exists, and they differ.
struct SideChange {
    std::optional<Side> before;
    std::optional<Side> after;
};

struct TopologyChange {
    std::vector<LinedefId> lines; ///< The lines that changed, or whose vertices or sidedefs changed, in sorted order.
    std::vector<SideChange> sides;
};

/// Records which sides bound each sector. It stays valid while only heights, textures and light levels change.
class Topology {
public:
    explicit Topology(const Map& map);

    /// Updates the topology after an edit. The cost is proportional to the number of sides of the sectors whose
    /// outlines changed.
    TopologyChange update(const Map& map, const ChangeSet& changes);

    /// Returns the sector's sides in the order of their linedefs.
    [[nodiscard]] std::span<const Side> sides(SectorId sector) const { return m_sides[sector.index]; }
    /// Appends the lines that use the sidedef to `lines`. Several lines may share one sidedef.
    void addLinesWith(SidedefId sidedef, std::vector<LinedefId>& lines) const;

private:
    void link(const Map& map, LinedefId line);
    [[nodiscard]] std::optional<Side> recordedSide(LinedefId line, bool isBack) const;
    void collectSides(const Map& map, SectorId sector);

    std::vector<std::vector<Side>> m_sides;
    std::vector<bool> m_sectorExists; ///< Whether each sector exists, indexed by sector id.
    // These map each line side to its start vertex, sidedef and sector. A side's index is twice its line's id, plus one
    // for the back side. They also point at removed elements, which an undo may bring back.
    BackLinks m_toVertex;
    BackLinks m_toSidedef;
    BackLinks m_toSector;
};

} // namespace wadwright
