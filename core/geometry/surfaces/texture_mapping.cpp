#include "core/geometry/surfaces/texture_mapping.h"

#include "core/geometry/sectors/sector_planes.h"
#include "core/geometry/surfaces/surface_fields.h"
#include "core/map/field_values.h"

#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

/// Reads the UDMF light fields of one wall part or flat.
SurfaceLight lightIn(const Fields& fields, std::string_view level, std::string_view absolute) {
    return {field::number(fields, level).value_or(0), field::flag(fields, absolute)};
}

} // namespace

LevelVertex TextureMapping::vertex(glm::dvec3 position, glm::dvec2 point, SectorId lightSector) const {
    if (rotation != 0)
        point = point.x * glm::dvec2(std::cos(rotation), -std::sin(rotation)) +
                point.y * glm::dvec2(std::sin(rotation), std::cos(rotation));
    const auto transparency = static_cast<std::uint32_t>(255 - opacity.alpha) | (opacity.isAdditive ? 256U : 0U);
    const auto level = static_cast<std::uint32_t>(static_cast<int>(std::clamp(light.level, -256.0, 255.0)));
    return {position, offset + scale * point, material.id | transparency << rowBits,
            lightSector.index | (level << 1 | (light.isAbsolute ? 1U : 0U)) << rowBits, style};
}

NameId textureOf(const Sidedef& side, SurfacePart part) {
    return side.*textureMember(part);
}

glm::dvec2 offsetOf(const Sidedef& side, SurfacePart part) {
    return side.fields.empty() ? side.offset : side.offset + panningIn(side.fields, keysOf(part));
}

SurfaceLight lightOf(const Sidedef& side, SurfacePart part) {
    if (side.fields.empty())
        return {};
    const SurfaceLight whole = lightIn(side.fields, "light", "lightabsolute");
    const SurfaceLight own = lightIn(side.fields, keysOf(part).light, keysOf(part).absolute);
    return own.isAbsolute ? own : SurfaceLight{whole.level + own.level, whole.isAbsolute};
}

TextureMapping wallMapping(const SurfaceSource& source, SidedefId side, SurfacePart part, Blend blend,
                           glm::dvec2 extraOffset) {
    const Sidedef& own = source.map.sidedefs[side];
    const SurfaceTexture texture = source.context.wall(source.map.names.key(textureOf(own, part)), blend);
    const glm::dvec2 scale = texture.scale * scaleIn(own.fields, keysOf(part));
    return {.material = texture.material,
            .scale = scale,
            .offset = (offsetOf(own, part) + extraOffset) * (texture.pansInUnits ? scale : glm::sign(scale)),
            .height = texture.height / std::abs(scale.y),
            .style = source.context.wallScroller(side) << style::scrollShift,
            .light = lightOf(own, part)};
}

TextureMapping flatMapping(const SurfaceSource& source, SectorId sector, bool isCeiling, Blend blend) {
    const Sector& own = source.map.sectors[sector];
    const SurfaceKeys& keys = keysOf(isCeiling ? SurfacePart::Ceiling : SurfacePart::Floor);
    const SurfaceTexture texture =
        source.context.flat(source.map.names.key(isCeiling ? own.ceilingTexture : own.floorTexture), blend);
    const glm::dvec2 scale = texture.scale * scaleIn(own.fields, keys);
    return {.material = texture.material,
            .scale = scale,
            .offset = scale * panningIn(own.fields, keys),
            .rotation =
                glm::radians(field::number(own.fields, isCeiling ? "rotationceiling" : "rotationfloor").value_or(0)),
            .style = source.context.flatScroller(sector, isCeiling) << style::scrollShift,
            .light = lightIn(own.fields, keys.light, keys.absolute)};
}

TextureMapping skyMapping(const SurfaceSource& source, SectorId sector) {
    // All sky vertices have the same texture coordinates: the sky's horizontal offset, and the texture row at the
    // horizon.
    const auto& transfer = source.geometry.effects().of(sector).sky;
    const auto control = transfer ? sideOf(source.map, transfer->line, false) : std::nullopt;
    if (!control || source.map.names.isBlank(source.map.sidedefs[control->sidedef].upperTexture)) {
        const SurfaceTexture sky = source.context.sky();
        return {.material = sky.material, .scale = {}, .offset = {0, sky.horizon}};
    }
    constexpr double rowsBelowHorizon = 28;
    const Sidedef& side = source.map.sidedefs[control->sidedef];
    const SurfaceTexture sky = source.context.wall(source.map.names.key(side.upperTexture), Blend::Sky);
    const glm::dvec2 offset = offsetOf(side, SurfacePart::Upper);
    return {.material = sky.material,
            .scale = {},
            .offset = {offset.x, glm::mod(offset.y - rowsBelowHorizon, sky.height)},
            .style = style::transferred | (transfer->flipped ? style::flipped : 0) |
                     source.context.wallScroller(control->sidedef) << style::scrollShift};
}

} // namespace wadwright
