#pragma once

#include "core/base/error.h"
#include "core/game/game_tables.h"

namespace wadwright {

/// The tables for Doom and Doom II with the additions of Boom, MBF and MBF21, from the program's resources.
[[nodiscard]] Result<GameTables> loadDoomTables();

} // namespace wadwright
