#pragma once

// What the steps of one conversion share.

#include "core/game/target_engine.h"
#include "core/map/losses.h"

#include <functional>
#include <set>

namespace wadwright {

/// What the files around a map define, as far as that bears on converting it.
struct MapSurroundings {
    std::set<int> customThings;
    /// Takes a name in upper case. Empty if there is no IWAD to go by.
    std::function<bool(const std::string&)> isTexture;
    /// MAPINFO says whether monster activation is lax or strict, so the map format does not decide it.
    bool setsMonsterActivation = false;
};

struct ConversionJob {
    /// The map's own format, in the target's port if that reads it. How it plays there is what must be kept.
    TargetEngine source;
    TargetEngine target;
    MapSurroundings surroundings;
    Losses losses;

    [[nodiscard]] bool isTo(MapFormat format) const { return target.dialect().format == format; }
    /// Ends a loss: "Boom does not have it". `ports` are those that have it.
    [[nodiscard]] std::string whyLacking(PortSet ports) const;
};

/// Whether the engine has what ZDoom added to Hexen's specials and flags. DSDA-Doom has that for Doom only.
[[nodiscard]] bool hasZDoomAdditions(const TargetEngine& engine);

} // namespace wadwright
