#pragma once

#include "core/sim/movers/sector_movers.h"

namespace wadwright {

/// Returns the mover for a door. `special` must have one of the door actions.
[[nodiscard]] SectorMover planDoor(const Map& map, const Topology& topology, SectorId sector,
                                   const LineSpecial& special);

/// Returns the mover for a sector special that opens or closes a door at a fixed time after the level starts.
[[nodiscard]] std::optional<SectorMover> planTimedDoor(const Map& map, const Topology& topology, Game game,
                                                       SectorId sector);

} // namespace wadwright
