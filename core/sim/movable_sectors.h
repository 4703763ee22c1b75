#pragma once

#include "core/game/game_tables.h"
#include "core/map/topology.h"

namespace wadwright {

/// By sector id: every sector whose floor or ceiling some special can move, in whatever order the lines are
/// triggered, and few others.
[[nodiscard]] std::vector<bool> movableSectors(const Map& map, const Topology& topology, const GameTables& tables);

} // namespace wadwright
