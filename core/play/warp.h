#pragma once

#include "core/archive/resources.h"
#include "core/play/engine_types.h"

namespace wadwright {

/// A map's name as the engine knows it, and the arguments that start the game there.
struct Warp {
    std::string map;
    QStringList arguments;
};

/// For a name that the engine cannot warp to, it gives the first map that it can. `resources` have the IWAD and the
/// other files.
[[nodiscard]] Result<Warp> warpTo(const std::string& map, Game game, EngineFamily family, const Wad& iwad,
                                  const Resources& resources);

} // namespace wadwright
