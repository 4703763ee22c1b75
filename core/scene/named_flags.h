#pragma once

// Reads and writes the flags of the game tables, wherever a map of each format keeps them.

#include "core/game/game_tables.h"
#include "core/map/map.h"

namespace wadwright {

/// Hexen's format has other uses for the bits that ports gave a meaning.
[[nodiscard]] inline bool formatHas(MapFormat format, const FlagType& flag) {
    return format != MapFormat::Hexen || flag.port == Port::Doom || flag.udmf == "dm" || flag.udmf == "coop";
}

/// `flag` is one of the tables' line flags.
[[nodiscard]] bool hasFlag(const Linedef& line, MapFormat format, const FlagType& flag);
void setFlag(Linedef& line, MapFormat format, const FlagType& flag, bool on);

/// `flag` is one of the tables' thing flags.
[[nodiscard]] bool hasFlag(const Thing& thing, const FlagType& flag);
/// In a binary format, skills that share a bit change together.
void setFlag(Thing& thing, MapFormat format, const GameTables& tables, const FlagType& flag, bool on);

} // namespace wadwright
