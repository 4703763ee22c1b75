#pragma once

#include "core/game/game_tables.h"
#include "core/map/map.h"

namespace wadwright {

/// The first port that reads a map of this format and namespace.
[[nodiscard]] Port portOfFormat(const Map& map, Game game);

/// The first port that has the map's format, specials and things. In a map with Doom's kind of special, a number that
/// only ZDoom knows counts as a slip.
[[nodiscard]] Port portOfMap(const GameTables& tables, const Map& map);

} // namespace wadwright
