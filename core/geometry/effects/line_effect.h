#pragma once

// The linedef specials that change how a level is rendered. Boom's specials are translated to the equivalent ZDoom
// action specials.

#include "core/map/map.h"

namespace wadwright {

/// Each value is the number of the ZDoom action special.
enum class EffectKind {
    Horizon = 9,
    PlaneCopy = 118,
    SetIdentification = 121,
    Floor3d = 160,
    PlaneAlign = 181,
    StaticInit = 190,
    Translucent = 208,
    TransferHeights = 209,
    FloorLight = 210,
    CeilingLight = 211,
};

/// Values for the second argument of Static_Init.
inline constexpr int initColour = 1;
inline constexpr int initSky = 255;

struct LineEffect {
    EffectKind kind = EffectKind::SetIdentification;
    std::array<int, 5> args{};
};

[[nodiscard]] std::optional<LineEffect> effectOf(const Map& map, const Linedef& line);
/// Returns whether the texture fields of the linedef's front sidedef may name colormaps, colours or translucency tables
/// instead of textures.
[[nodiscard]] bool mayUseTextureFieldsAsData(const Map& map, const Linedef& line);

} // namespace wadwright
