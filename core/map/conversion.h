#pragma once

#include "core/base/error.h"
#include "core/map/conversion_job.h"
#include "core/map/dialect.h"

namespace wadwright {

struct Conversion {
    Map map;                         ///< Its elements keep their ids.
    std::vector<std::string> losses; ///< One line for each kind of thing that is lost or changed.
};

/// The port that a format stands for: DSDA-Doom for its own namespace, the game for its own format, or else GZDoom.
[[nodiscard]] Port portOfDialect(const Dialect& dialect, Game game);

/// A target without tables, which lacks only what its format has no place for.
[[nodiscard]] TargetEngine formatOnly(const Dialect& dialect, Game game = Game::Doom);

/// Gives the map the target's format. What the target lacks becomes an equivalent, or is removed and listed. A map that
/// is too large or too wide for the target is an error.
[[nodiscard]] Result<Conversion> convertMap(Map map, const TargetEngine& target,
                                            const MapSurroundings& surroundings = {});

/// The textures that stand in for those whose names the format cannot hold.
struct StandInTextures {
    std::string wall;
    std::string floor;
    std::string ceiling;
};

/// For a piece of a map that is to be pasted: the same, but it leaves positions and tags alone. A piece that is in the
/// target's format already stays as it is.
[[nodiscard]] Conversion convertClipping(Map clipping, const TargetEngine& target, const StandInTextures& standIns);

} // namespace wadwright
