#pragma once

#include "core/base/error.h"
#include "core/game/game_tables.h"

namespace wadwright {

/// Loads a game's tables from the JSON files that are built into the program's resources.
[[nodiscard]] Result<GameTables> loadTables(Game game);

} // namespace wadwright
