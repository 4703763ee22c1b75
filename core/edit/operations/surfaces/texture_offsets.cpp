#include "core/edit/operations/surfaces/texture_offsets.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/properties/field_edits.h"
#include "core/edit/stitching/line_edits.h"
#include "core/geometry/effects/line_effect.h"
#include "core/geometry/sectors/sector_planes.h"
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
                                 : line.special == 255 || (line.special >= 1024 && line.special <= 1026) ||
                                       (line.special >= 2084 && line.special <= 2086);
}

/// A skewed texture rises with a floor or ceiling, and its vertical offset applies at the start of the side. This
/// raises the offset by as much as that plane rises over `distance`.
void advanceSkew(const Map& map, LineSide side, Sidedef& sidedef, double distance, const EditDefaults& defaults) {
    using enum SurfacePart;
    std::optional<SectorGeometry> geometry;
    for (const auto& [part, key] : {std::pair(Upper, "skew_top"), {Middle, "skew_middle"}, {Lower, "skew_bottom"}}) {
        // 1 and 2 are the floor and ceiling that the side faces, and 3 and 4 are those behind it.
        const double skew = field::number(sidedef.fields, key).value_or(0);
        if (skew < 1 || skew > 4)
            continue;
        const SectorOrVoid sector = sectorOn(map, skew <= 2 ? side : side.opposite());
        const auto edge = edgeOf(map, side);
        if (!sector || !edge || edge->from == edge->to)
            continue;
        if (!geometry)
            geometry.emplace(map);
        const Planes planes = realPlanesOf(map, *geometry, *sector);
        const Slope& slope = (skew == 1 || skew == 3 ? planes.floor : planes.ceiling).slope;
        const double rise = distance * glm::dot(slope.gradient, glm::normalize(edge->to - edge->from));
        const SurfaceKeys& keys = keysOf(part);
        const glm::dvec2 perUnit =
            offsetPerUnit(map.names.key(sidedef.*textureMember(part)), scaleIn(sidedef.fields, keys), defaults);
        const double offset = field::number(sidedef.fields, keys.offsetY).value_or(0) + rise * perUnit.y;
        setRealField(sidedef.fields, keys.offsetY, roundedFor(MapFormat::Udmf, {0, offset}).y, 0);
    }
}

} // namespace

bool hasPerPartOffsets(const Map& map) {
    return map.format == MapFormat::Udmf &&
           std::ranges::contains(std::array{"zdoom", "zdoomtranslated", "dsda"}, namespaceOf(map));
}

glm::dvec2 offsetPerUnit(const std::string& texture, glm::dvec2 partScale, const EditDefaults& defaults) {
    if (defaults.forcesWorldPanning)
        return glm::dvec2(1);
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
        const double exactAdvance = advanceOf(first == parts.end() ? Middle : *first);
        const double sharedAdvance = roundToInteger(sidedef.offset.x + exactAdvance) - sidedef.offset.x;
        for (const SurfacePart part : parts) {
            const std::string_view key = keysOf(part).offsetX;
            const auto own = field::number(sidedef.fields, key);
            const bool isInUse = own || field::number(sidedef.fields, keysOf(part).scaleX);
            if (perPart && (isInUse || (isTextured(part) && advanceOf(part) != exactAdvance)))
                setRealField(sidedef.fields, key,
                             roundedFor(MapFormat::Udmf, {own.value_or(0) + advanceOf(part) - sharedAdvance, 0}).x, 0);
        }
        if (perPart)
            advanceSkew(map, side, sidedef, distance, defaults);
        // Most texture widths are powers of two, so wrapping to the range of a 16-bit offset does not move them.
        constexpr double period = 0x8000;
        sidedef.offset.x = std::fmod(roundToInteger(sidedef.offset.x + sharedAdvance), period);
    });
}

} // namespace wadwright
