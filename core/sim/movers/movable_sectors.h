#pragma once

#include "core/game/game_tables.h"
#include "core/map/topology.h"

namespace wadwright {

/// Returns a flag for each sector id that tells whether a special can move its floor or ceiling, in any order of
/// triggering. The result is conservative, so it may include a few sectors that never move.
[[nodiscard]] std::vector<bool> movableSectors(const Map& map, const Topology& topology, const GameTables& tables);

} // namespace wadwright
