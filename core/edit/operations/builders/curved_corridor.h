#pragma once

#include "core/base/error.h"
#include "core/edit/index/map_index.h"

namespace wadwright {

/// A sector that bends between its two entrances, described by the two walls that connect them. The stair builder uses
/// it to make stairs that go around a corner.
class CurvedCorridor {
public:
    /// Both entrances must have the sector on their right. Returns nothing if the corridor is straight (the entrances
    /// face each other with a clear line of sight), or if they are not on the same outline.
    [[nodiscard]] static std::optional<CurvedCorridor> between(const MapIndex& index, SectorId sector,
                                                               const Edge& entrance, const Edge& exit);

    /// Returns the length of the longer wall.
    [[nodiscard]] double length() const;
    /// Returns the lines that divide the corridor into `pieces` steps. They are perpendicular to the walls where the
    /// walls are parallel, and they fan out around an inner corner.
    [[nodiscard]] Result<std::vector<Edge>> cuts(int pieces) const;

private:
    std::vector<Edge> m_outline;
    std::vector<Edge> m_outerWall;
    std::vector<Edge> m_innerWall; ///< If the entrances touch, this is a single zero-length edge.
};

} // namespace wadwright
