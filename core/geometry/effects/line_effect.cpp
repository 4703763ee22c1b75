#include "core/geometry/effects/line_effect.h"

#include "core/map/convert/flag_fields.h"
#include "core/map/dialect.h"
#include "core/map/tags.h"

#include <algorithm>

namespace wadwright {
namespace {

std::optional<LineEffect> boomEffect(int special, int tag) {
    using enum EffectKind;
    constexpr int firstSlope = 340;
    // The first argument is for the floor and the second for the ceiling. 1 slopes the front sector, and 2 the back.
    constexpr std::array<std::array<int, 5>, 8> slopes{
        {{1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}, {2, 2}, {2, 1}, {1, 2}}};
    constexpr int twoThirdsAlpha = 168;
    if (special >= firstSlope && special < firstSlope + std::ssize(slopes))
        return LineEffect{PlaneAlign, slopes[static_cast<std::size_t>(special - firstSlope)]};
    switch (special) {
    case 213: return LineEffect{FloorLight, {tag}};
    case 242: return LineEffect{TransferHeights, {tag}};
    case 260: return LineEffect{Translucent, {tag, twoThirdsAlpha}};
    case 261: return LineEffect{CeilingLight, {tag}};
    case 271: return LineEffect{StaticInit, {tag, initSky, 0}};
    case 272: return LineEffect{StaticInit, {tag, initSky, 1}};
    default: return std::nullopt;
    }
}

/// Returns whether this is a Doom-format special that the editor does not render, but whose front sidedef names a
/// colormap, a colour or a music lump. These are GZDoom's height and colour transfers, and ID24's music and colormap
/// specials.
bool namesLumpOrColour(int special) {
    return std::ranges::contains(std::array{280, 282, 334, 350, 351}, special) ||
           (special >= 2057 && special <= 2068) || (special >= 2075 && special <= 2081) ||
           (special >= 2087 && special <= 2098);
}

} // namespace

std::optional<LineEffect> effectOf(const Map& map, const Linedef& line) {
    using enum EffectKind;
    if (line.special == 0)
        return std::nullopt;
    if (!hasHexenSpecials(map))
        return boomEffect(line.special, doomTagOf(line));
    constexpr std::array kinds{Horizon,    PlaneCopy,   SetIdentification, Floor3d,    PlaneAlign,
                               StaticInit, Translucent, TransferHeights,   FloorLight, CeilingLight};
    LineEffect effect{static_cast<EffectKind>(line.special), line.args};
    if (!std::ranges::contains(kinds, effect.kind))
        return std::nullopt;
    if (map.format == MapFormat::Hexen)
        effect.args = hexenArgumentsOf(line);
    return effect;
}

bool mayUseTextureFieldsAsData(const Map& map, const Linedef& line) {
    using enum EffectKind;
    if (namesLumpOrColour(line.special) && !hasHexenSpecials(map))
        return true;
    const auto effect = effectOf(map, line);
    return effect && (effect->kind == TransferHeights || effect->kind == Translucent ||
                      (effect->kind == StaticInit && effect->args[1] == initColour));
}

} // namespace wadwright
