#pragma once

#include "core/map/back_links.h"
#include "core/map/change_set.h"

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
    friend bool operator==(const Side&, const Side&) = default;
};

/// Nothing if the line or the side is absent, or a vertex, sidedef or sector that it needs is.
[[nodiscard]] std::optional<Side> sideOf(const Map& map, LinedefId line, bool isBack);

/// At least one of the two is there, and they differ.
struct SideChange {
    std::optional<Side> before;
    std::optional<Side> after;
};

struct TopologyChange {
    std::vector<LinedefId> lines; ///< Sorted: those that changed, or whose vertices or sidedefs did.
    std::vector<SideChange> sides;
};

/// Which sides bound each sector. It stays true while only heights, textures and light change.
class Topology {
public:
    explicit Topology(const Map& map);

    /// Catches up with an edit, at a cost that goes by the sides of the sectors whose outlines it changed.
    TopologyChange follow(const Map& map, const ChangeSet& changes);

    /// In the order of their linedefs.
    [[nodiscard]] std::span<const Side> sides(SectorId sector) const { return m_sides[sector.index]; }
    /// Several lines may share a sidedef.
    void addLinesWith(SidedefId sidedef, std::vector<LinedefId>& lines) const;

private:
    void link(const Map& map, LinedefId line);
    [[nodiscard]] std::optional<Side> knownSide(LinedefId line, bool isBack) const;
    void collectSides(const Map& map, SectorId sector);

    std::vector<std::vector<Side>> m_sides;
    std::vector<bool> m_exists; ///< By sector.
    // From twice a line's id, plus one for its end or its back. They point at removed elements too, which may return.
    BackLinks m_toVertex;
    BackLinks m_toSidedef;
    BackLinks m_toSector;
};

} // namespace wadwright
