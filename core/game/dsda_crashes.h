#pragma once

#include "core/game/target_engine.h"

#include <algorithm>

namespace wadwright {

// These values load in DSDA-Doom and then crash it during play. Editing refuses them, and the checks report them.

/// Returns true if Test Map plays the target in DSDA-Doom.
[[nodiscard]] inline bool runsInDsdaDoom(const TargetEngine& target) {
    return target.game() == Game::Doom && target.has({Port::Boom, Port::Mbf, Port::Mbf21, Port::Dsda});
}

/// DSDA-Doom spawns MBF's evil sceptre and unholy bible at every compatibility level, but up to version 0.29 it has no
/// code for picking them up.
[[nodiscard]] constexpr bool isBetaItem(int thingType) {
    return thingType == 2016 || thingType == 2017;
}

/// A spawn number outside 1 to this makes DSDA-Doom read past the bounds of its thing table.
inline constexpr int maxSpawnNumber = 154;

/// Returns true for Thing_Projectile, Thing_Spawn and their variants, whose second argument is a spawn number.
[[nodiscard]] constexpr bool takesSpawnNumber(int actionSpecial) {
    return std::ranges::contains(std::array{134, 135, 136, 137, 139, 175, 178}, actionSpecial);
}

} // namespace wadwright
