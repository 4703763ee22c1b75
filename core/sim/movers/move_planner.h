#pragma once

#include "core/sim/movers/move_targets.h"
#include "core/sim/movers/sector_movers.h"

namespace wadwright {

/// Creates the movers for one triggered special, based on the sectors' current heights.
class MovePlanner {
public:
    /// `front` is the linedef's front sector, if it has one.
    MovePlanner(const Map& map, const Topology& topology, const TextureLookup& textures, SectorMovers& movers,
                const LineSpecial& special, std::optional<SectorId> front)
        : m_map(map), m_topology(topology), m_movers(movers), m_special(special),
          m_targets(map, topology, textures, special, front) {}

    /// Applies the special to one sector. Returns whether it had any effect.
    bool actOn(SectorId sector);

private:
    bool start(const SectorMover& mover);
    bool startDoor(SectorId sector);
    bool movePlane(SectorId sector, SectorPlane plane);
    bool changeFloor(SectorId sector);
    bool startLift(SectorId sector);
    bool toggleFloor(SectorId sector);
    bool startCrusher(SectorId sector);
    bool startStairs(SectorId first);
    bool startDonut(SectorId pillar);
    bool startElevator(SectorId sector);

    [[nodiscard]] SectorMover oneWayMover(SectorId sector, SectorPlane plane, bool up, double goal) const;

    const Map& m_map;
    const Topology& m_topology;
    SectorMovers& m_movers;
    const LineSpecial& m_special;
    MoveTargets m_targets;
};

} // namespace wadwright
