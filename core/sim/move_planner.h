#pragma once

#include "core/sim/move_targets.h"
#include "core/sim/sector_movers.h"

namespace wadwright {

/// Turns one triggered special into movers, from the heights of this moment.
class MovePlanner {
public:
    /// `front` is the sector in front of the line, if it has one.
    MovePlanner(const Map& map, const Topology& topology, const TextureFacts& textures, SectorMovers& movers,
                const LineSpecial& special, std::optional<SectorId> front)
        : m_map(map), m_topology(topology), m_movers(movers), m_special(special),
          m_targets(map, topology, textures, special, front) {}

    /// Whether anything came of it.
    bool actOn(SectorId sector);

private:
    bool start(const SectorMover& mover);
    bool door(SectorId sector);
    bool movePlane(SectorId sector, SectorPlane plane);
    bool changeFloor(SectorId sector);
    bool lift(SectorId sector);
    bool toggleFloor(SectorId sector);
    bool crusher(SectorId sector);
    bool stairs(SectorId first);
    bool donut(SectorId pillar);
    bool elevator(SectorId sector);

    [[nodiscard]] SectorMover oneWay(SectorId sector, SectorPlane plane, bool up, double goal) const;

    const Map& m_map;
    const Topology& m_topology;
    SectorMovers& m_movers;
    const LineSpecial& m_special;
    MoveTargets m_targets;
};

} // namespace wadwright
