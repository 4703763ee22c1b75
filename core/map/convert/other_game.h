#pragma once

#include "core/game/game_tables.h"
#include "core/map/convert/conversion.h"

namespace wadwright {

/// Leaves out the things and specials of a map from one game whose numbers mean something else in another game.
[[nodiscard]] Conversion convertToOtherGame(Map map, const GameTables& source, const GameTables& destination);

} // namespace wadwright
