#pragma once

#include "core/game/port.h"

#include <compare>

namespace wadwright {

/// Which engine's way of finding and composing textures to follow.
struct TextureRules {
    Port port = Port::ZDoom;
    /// The port may change with the next edit, so pictures that only later ports find are found too.
    bool isGuess = false;

    /// TEXTURES, hi-res replacements, pictures named by path, scaled textures, and flats on walls and the reverse.
    [[nodiscard]] constexpr bool hasZDoomLookup() const { return isGuess || port == Port::ZDoom; }

    /// Ports that treat textures alike give the same value. Boom to MBF21 must load in both Woof and dsda-doom, and
    /// Woof finds all that dsda-doom does.
    [[nodiscard]] constexpr TextureRules canonical() const {
        if (port == Port::ZDoom)
            return {};
        if (isGuess)
            return {Port::Doom, true};
        return {port <= Port::LimitRemoving ? Port::Doom : port == Port::Id24 ? port : Port::Dsda};
    }

    friend auto operator<=>(const TextureRules&, const TextureRules&) = default;
};

} // namespace wadwright
