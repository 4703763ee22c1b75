#pragma once

// The state that the steps of one map conversion share.

#include "core/game/target_engine.h"
#include "core/map/convert/losses.h"

#include <functional>
#include <set>

namespace wadwright {

/// The definitions from the loaded resources that affect a conversion.
struct ConversionContext {
    /// The thing types that a mod defines. They are kept even if the target port lacks them.
    std::set<int> customThings;
    /// Says whether an upper-case name is a texture. The function is empty if no IWAD is loaded.
    std::function<bool(const std::string&)> isTexture;
    /// True if MAPINFO sets lax or strict monster activation, so that the map format does not decide it.
    bool setsMonsterActivation = false;
};

struct ConversionJob {
    /// The map's current format, with the target's port if that port reads the format. The conversion tries to preserve
    /// how the map plays in this engine.
    TargetEngine source;
    TargetEngine target;
    ConversionContext context;
    Losses losses;

    [[nodiscard]] bool isTo(MapFormat format) const { return target.dialect().format == format; }
    /// Returns the reason for a loss message, such as "Boom does not have it". `ports` are the ports that have the
    /// feature.
    [[nodiscard]] std::string whyUnsupported(PortSet ports) const;
};

/// Returns whether the engine supports ZDoom's extensions to Hexen's specials and flags. DSDA-Doom supports them only
/// for Doom.
[[nodiscard]] bool hasZDoomAdditions(const TargetEngine& engine);

} // namespace wadwright
