#pragma once

#include "core/game/target_engine.h"
#include "core/map/map.h"

namespace wadwright {

/// Returns the first port that reads the map's format and supports its specials, flags and things. `allowed` holds the
/// ports that are compatible with the loaded resources. The port that `baseTarget` is set to is ignored. In a binary
/// Doom-format map, a number that only GZDoom knows is treated as a mistake, not as a reason to guess GZDoom.
[[nodiscard]] Port guessPort(const TargetEngine& baseTarget, const Map& map, PortSet allowed = PortSet::all());

} // namespace wadwright
