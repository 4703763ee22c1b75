#pragma once

#include "core/game/target_engine.h"
#include "core/map/map.h"

namespace wadwright {

/// The first port that reads the map's format and has its specials, flags and things. `allowed` holds the ports that
/// the files around the map leave open, and the port of `any` plays no part. In a binary map of Doom's kind, a number
/// that only GZDoom knows counts as a mistake, and not as a reason to guess GZDoom.
[[nodiscard]] Port guessPort(const TargetEngine& any, const Map& map, PortSet allowed = PortSet::all());

} // namespace wadwright
