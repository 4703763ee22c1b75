#pragma once

#include "core/archive/resources.h"
#include "core/play/engine_types.h"

namespace wadwright {

/// A map's name in the engine, and the command-line arguments that start the game on that map.
struct Warp {
    std::string map;
    QStringList arguments;
};

/// If the engine cannot warp to `map`, this returns the first map that it can warp to. `resources` must contain the
/// IWAD and the other files.
[[nodiscard]] Result<Warp> warpTo(const std::string& map, Game game, EngineFamily family, const Wad& iwad,
                                  const Resources& resources);

} // namespace wadwright
