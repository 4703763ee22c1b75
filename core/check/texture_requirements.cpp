#include "core/check/texture_requirements.h"

#include "core/geometry/sectors/sector_planes.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

/// A wall with one of these specials needs no texture: Line_Horizon, Line_SetPortal, Line_Mirror, Line_QuickPortal.
constexpr std::array specialsWithoutWall{9, 156, 182, 301};

bool isUntextured(const Map& map, const Side& side, SectorPlane plane) {
    const Sidedef& sidedef = map.sidedefs[side.sidedef];
    return map.names.isBlank(plane == SectorPlane::Floor ? sidedef.lowerTexture : sidedef.upperTexture);
}

} // namespace

TextureRequirements::TextureRequirements(const CheckContext& context)
    : m_context(context), m_map(context.map), m_hasHexenSpecials(hasHexenSpecials(m_map)),
      m_visibleSides(context, context.heightsVary) {}

bool TextureRequirements::needsMiddle(const Side& side) const {
    const Sector& sector = m_map.sectors[side.sector];
    if (m_hasHexenSpecials && std::ranges::contains(specialsWithoutWall, m_map.linedefs[side.line].special))
        return false;
    return sector.ceilingHeight > sector.floorHeight || m_context.mayMove[side.sector.index];
}

bool TextureRequirements::hasStep(const Side& side, SectorPlane plane) const {
    const Sector& frontSector = m_map.sectors[side.sector];
    const Sector& backSector = m_map.sectors[*side.other];
    return plane == SectorPlane::Floor ? backSector.floorHeight > frontSector.floorHeight
                                       : backSector.ceilingHeight < frontSector.ceilingHeight;
}

/// Returns whether the sector uses flat bleeding on purpose. The game fills an untextured step with the flat behind it.
/// Around a whole pit, mappers use that for deep water, a patch of different light, or a hidden tagged sector that
/// rises later. If none of those applies, the textures were simply forgotten.
bool TextureRequirements::usesFlatBleeding(SectorId id, SectorPlane plane) const {
    const auto [cacheEntry, isNew] = m_flatBleedingCache.try_emplace({id, plane});
    if (!isNew)
        return cacheEntry->second;
    const Sector& pit = m_map.sectors[id];
    const auto hasPurpose = [&](const Side& side) {
        const Sector& neighbour = m_map.sectors[*side.other];
        const std::string& flat = m_map.names.key(neighbour.floorTexture);
        const auto isLiquid = [&](const AnimationRule& rule) {
            return rule.isFlat && flat >= rule.first && flat <= rule.last;
        };
        return pit.tag != 0 || pit.special != 0 || pit.light != neighbour.light ||
               (plane == SectorPlane::Floor && std::ranges::any_of(m_context.tables.animations, isLiquid));
    };
    const auto sides = m_context.topology.sides(id);
    const auto isUntexturedStep = [&](const Side& side) {
        return side.other && (side.other == id || (hasStep(side, plane) && isUntextured(m_map, side, plane)));
    };
    cacheEntry->second = std::ranges::all_of(sides, isUntexturedStep) && std::ranges::any_of(sides, hasPurpose);
    return cacheEntry->second;
}

bool TextureRequirements::needsUpperOrLower(const Side& side, SectorPlane plane) const {
    const Sector& frontSector = m_map.sectors[side.sector];
    if (!hasStep(side, plane) || frontSector.ceilingHeight <= frontSector.floorHeight ||
        m_context.hasFakeHeights[side.sector.index] || m_context.hasFakeHeights[side.other->index])
        return false;
    // A line that is hidden on the automap, or has a middle texture in place of the step, is assumed to be a trick such
    // as a bridge or an invisible ledge.
    const Linedef& line = m_map.linedefs[side.line];
    const auto hasMiddle = [&](Ref<Sidedef> ref) {
        return !m_map.names.isBlank(m_map.sidedefs[*ref.id()].middleTexture);
    };
    if (line.flags.has(LineFlag::DontDraw) || hasMiddle(line.front) || hasMiddle(line.back))
        return false;
    const Sector& backSector = m_map.sectors[*side.other];
    return !isSky(m_map, plane == SectorPlane::Floor ? backSector.floorTexture : backSector.ceilingTexture) &&
           !usesFlatBleeding(side.sector, plane);
}

} // namespace wadwright
