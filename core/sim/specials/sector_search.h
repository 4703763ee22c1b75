#pragma once

// The searches that specials use to find their target sectors, heights and light levels.

#include "core/game/game_tables.h"
#include "core/map/tags.h"
#include "core/map/topology.h"

#include <functional>

namespace wadwright {

enum class SectorPlane { Floor, Ceiling };

/// A search for the lowest height returns this if it finds nothing. A search for the highest returns its negative.
inline constexpr double sectorHeightLimit = 32000;

/// Returns the Doom sector special for the sector's light effect or timed door, without the bits that ports added.
[[nodiscard]] int basicSectorSpecial(const Map& map, Game game, SectorId sector);

[[nodiscard]] inline double planeHeight(const Sector& sector, SectorPlane plane) {
    return plane == SectorPlane::Floor ? sector.floorHeight : sector.ceilingHeight;
}

/// Returns the sectors that a linedef acts on: its back sector for a manual special, and otherwise the tagged sectors.
[[nodiscard]] std::vector<SectorId> sectorsActedOn(const Map& map, const TagIndex<Sector>& tags, LinedefId line,
                                                   const LineSpecial& special);

/// Searches the sectors adjacent to one sector. A sector is never its own neighbour.
class SectorNeighbours {
public:
    SectorNeighbours(const Map& map, const Topology& topology, SectorId sector)
        : m_map(map), m_sides(topology.sides(sector)) {}

    [[nodiscard]] double lowest(SectorPlane plane) const;
    [[nodiscard]] double highest(SectorPlane plane) const;
    /// Returns the nearest neighbouring height above or below `from`, or `from` if there is none.
    [[nodiscard]] double next(SectorPlane plane, double from, bool up) const;
    /// Returns the neighbour whose `plane` is at `height`, or null. If several match, the one across the
    /// lowest-numbered linedef wins.
    [[nodiscard]] const Sector* firstAt(SectorPlane plane, double height) const;
    /// Returns the lowest neighbouring light level, or `limit` if that is lower.
    [[nodiscard]] int darkest(int limit) const;
    [[nodiscard]] int brightest() const;

private:
    [[nodiscard]] auto sectors() const;

    const Map& m_map;
    std::span<const Side> m_sides;
};

/// Returns the steps of a staircase. The next step is behind the lowest-numbered linedef that faces the current step
/// and leads to a new sector with the first step's floor texture. The staircase ends early at a step for which `isFree`
/// returns false.
[[nodiscard]] std::vector<SectorId> stairSteps(const Map& map, const Topology& topology, SectorId first,
                                               bool ignoresFlats, const std::function<bool(SectorId)>& isFree);

struct DonutSectors {
    SectorId ring;
    SectorId model; ///< This sector supplies the height for the pillar and the ring, and the ring's new flat.
};
[[nodiscard]] std::optional<DonutSectors> donutAround(const Topology& topology, SectorId pillar);

} // namespace wadwright
