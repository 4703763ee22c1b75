#include "core/edit/operations/surfaces/texture_offsets.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/properties/field_edits.h"
#include "core/edit/stitching/line_edits.h"
#include "core/geometry/effects/line_effect.h"
#include "core/geometry/surfaces/surface_fields.h"
#include "core/map/field_values.h"

namespace wadwright {
namespace {

/// Returns true if the line's special uses the front sidedef's offsets as parameters: as a scroll speed, or to position
/// a sky or the sides of a 3D floor.
bool offsetsAreParameters(const Map& map, const Linedef& line) {
    if (const auto effect = effectOf(map, line))
        return effect->kind == EffectKind::Floor3d ||
               (effect->kind == EffectKind::StaticInit && effect->args[1] == initSky);
    if (line.special == 0)
        return false;
    return hasHexenSpecials(map) ? line.special == 225
                                 : line.special == 255 || (line.special >= 1024 && line.special <= 1026);
}

} // namespace

bool hasPerPartOffsets(const Map& map) {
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
    const bool perPart = hasPerPartOffsets(map);
    using enum SurfacePart;
    const std::array parts =
        sidedefOn(map, side.opposite()) ? std::array{Lower, Upper, Middle} : std::array{Middle, Lower, Upper};
    changeSidedef(edit, side, [&](Sidedef& sidedef) {
        const auto isTextured = [&](SurfacePart part) { return !map.names.isBlank(sidedef.*textureMember(part)); };
        const auto advanceOf = [&](SurfacePart part) {
            const glm::dvec2 scale = perPart ? scaleIn(sidedef.fields, keysOf(part)) : glm::dvec2(1);
            return distance * offsetPerUnit(map.names.key(sidedef.*textureMember(part)), scale, defaults).x;
        };
        // The shared offset follows the first part that has a texture.
        const auto first = std::ranges::find_if(parts, isTextured);
        const double wanted = advanceOf(first == parts.end() ? Middle : *first);
        const double shared = roundToInteger(sidedef.offset.x + wanted) - sidedef.offset.x;
        for (const SurfacePart part : parts) {
            const std::string_view key = keysOf(part).offsetX;
            const auto own = field::number(sidedef.fields, key);
            const bool isInUse = own || field::number(sidedef.fields, keysOf(part).scaleX);
            if (perPart && (isInUse || (isTextured(part) && advanceOf(part) != wanted)))
                setRealField(sidedef.fields, key,
                             roundedFor(MapFormat::Udmf, {own.value_or(0) + advanceOf(part) - shared, 0}).x, 0);
        }
        // Most texture widths are powers of two, so wrapping to the range of a 16-bit offset does not move them.
        constexpr double period = 0x8000;
        sidedef.offset.x = std::fmod(roundToInteger(sidedef.offset.x + shared), period);
    });
}

} // namespace wadwright
