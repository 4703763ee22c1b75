#pragma once

#include "core/game/port.h"

#include <compare>

namespace wadwright {

/// Selects which engine's rules are used to find and compose textures.
struct TextureRules {
    Port port = Port::ZDoom;
    /// Whether the port was only detected from the map. It may then change with the next edit, so pictures that only
    /// more advanced ports support are found too.
    bool isGuess = false;

    /// Returns whether ZDoom's extensions apply: TEXTURES, hi-res replacements, full-path names, scaled textures, and
    /// mixing flats and wall textures.
    [[nodiscard]] constexpr bool hasZDoomLookup() const { return isGuess || port == Port::ZDoom; }

    /// Returns the same value for all ports that treat textures alike. Maps for Boom to MBF21 must load in both Woof
    /// and dsda-doom, and Woof finds everything that dsda-doom does, so they use dsda-doom's rules.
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
