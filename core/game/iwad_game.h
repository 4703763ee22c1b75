#pragma once

#include "core/game/port.h"

#include <concepts>
#include <string_view>

namespace wadwright {

/// Detects the game from its IWAD's lumps. `has` says whether a lump exists. TINTTAB alone proves nothing, since
/// add-ons for Doom have it too.
template <std::predicate<std::string_view> Has>
[[nodiscard]] Game detectGameFromLumps(const Has& has) {
    if (!has("M_HTIC") && !(has("TINTTAB") && has("TITLE")))
        return Game::Doom;
    return has("F_SKY") ? Game::Hexen : Game::Heretic;
}

} // namespace wadwright
