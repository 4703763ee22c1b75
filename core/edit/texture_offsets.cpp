#include "core/edit/texture_offsets.h"

#include "core/edit/field_edits.h"
#include "core/edit/format_limits.h"
#include "core/edit/line_edits.h"
#include "core/geometry/line_effect.h"
#include "core/geometry/surface_fields.h"
#include "core/map/field_values.h"

namespace wadwright {
namespace {

/// The offsets of its front are a scrolling speed, or place a sky or the sides of a 3D floor.
bool offsetsAreParameters(const Map& map, const Linedef& line) {
    if (const auto effect = effectOf(map, line))
        return effect->kind == EffectKind::Slab ||
               (effect->kind == EffectKind::StaticInit && effect->args[1] == initSky);
    if (line.special == 0)
        return false;
    return hasHexenSpecials(map) ? line.special == 225
                                 : line.special == 255 || (line.special >= 1024 && line.special <= 1026);
}

} // namespace

bool mapsEachPart(const Map& map) {
    return map.format == MapFormat::Udmf &&
           std::ranges::contains(std::array{"zdoom", "zdoomtranslated", "dsda"}, namespaceOf(map));
}

glm::dvec2 offsetPerUnit(const std::string& texture, glm::dvec2 partScale, const EditDefaults& defaults) {
    const auto own = defaults.wallScales.find(texture);
    if (own == defaults.wallScales.end())
        return glm::abs(partScale);
    return own->second.worldPanning ? glm::dvec2(1) : glm::abs(partScale * glm::dvec2(own->second.x, own->second.y));
}

void advanceTexture(Transaction& edit, LineSide side, double distance, const EditDefaults& defaults) {
    const Map& map = edit.map();
    if (!side.isBack && offsetsAreParameters(map, map.linedefs[side.line]))
        return;
    const bool eachPart = mapsEachPart(map);
    using enum SurfacePart;
    const std::array parts =
        sidedefOn(map, side.opposite()) ? std::array{Lower, Upper, Middle} : std::array{Middle, Lower, Upper};
    changeSidedef(edit, side, [&](Sidedef& sidedef) {
        const auto isTextured = [&](SurfacePart part) { return !map.names.isBlank(sidedef.*textureMember(part)); };
        const auto advanceOf = [&](SurfacePart part) {
            const glm::dvec2 scale = eachPart ? scaleIn(sidedef.fields, keysOf(part)) : glm::dvec2(1);
            return distance * offsetPerUnit(map.names.key(sidedef.*textureMember(part)), scale, defaults).x;
        };
        // The offset that the parts share goes by the first that has a texture.
        const auto first = std::ranges::find_if(parts, isTextured);
        const double wanted = advanceOf(first == parts.end() ? Middle : *first);
        const double shared = wholeOf(sidedef.offset.x + wanted) - sidedef.offset.x;
        for (const SurfacePart part : parts) {
            const std::string_view key = keysOf(part).offsetX;
            const auto own = field::number(sidedef.fields, key);
            const bool isInUse = own || field::number(sidedef.fields, keysOf(part).scaleX);
            if (eachPart && (isInUse || (isTextured(part) && advanceOf(part) != wanted)))
                setReal(sidedef.fields, key,
                        roundedFor(MapFormat::Udmf, {own.value_or(0) + advanceOf(part) - shared, 0}).x, 0);
        }
        // Textures are mostly a power of two wide, and so repeat within the range of a binary offset.
        constexpr double period = 0x8000;
        sidedef.offset.x = std::fmod(wholeOf(sidedef.offset.x + shared), period);
    });
}

} // namespace wadwright
