#include "core/edit/operations/surfaces/wall_parts.h"

#include "core/edit/stitching/line_edits.h"
#include "core/geometry/sectors/sector_planes.h"

#include <set>

namespace wadwright {
namespace {

/// Returns the first suitable texture in the wall's sector, trying the sides that are connected to the wall first.
std::optional<NameId> textureNear(const MapIndex& index, SurfaceRef wall) {
    const Map& map = index.map();
    const SectorOrVoid sector = sectorOf(map, wall);
    const auto wallEdge = edgeOf(map, sideOfWall(wall));
    if (!sector || !wallEdge)
        return std::nullopt;
    std::vector<LineSide> sides = index.sidesOf(*sector);
    std::ranges::stable_partition(sides, [&](LineSide side) {
        const auto edge = edgeOf(map, side);
        return edge && (edge->from == wallEdge->to || edge->to == wallEdge->from);
    });
    for (const LineSide side : sides) {
        // A door or switch texture would look wrong anywhere else.
        if (map.linedefs[side.line].special != 0)
            continue;
        const bool isTwoSided = sectorOn(map, side.opposite()).has_value();
        if (isTwoSided && wall.part == SurfacePart::Middle) // Do not copy a grate either.
            continue;
        const SurfacePart part = isTwoSided ? wall.part : SurfacePart::Middle;
        if (const auto texture = textureOf(map, wallOf(side, part)); texture && !map.names.isBlank(*texture))
            return texture;
    }
    return std::nullopt;
}

std::set<SurfaceId> uppersAndLowersAround(const MapIndex& index, const std::vector<SectorId>& sectors) {
    std::set<SurfaceId> wallIds;
    for (const SectorId sector : sectors)
        for (const LineSide inside : index.sidesOf(sector))
            for (const LineSide side : {inside, inside.opposite()})
                for (const SurfaceRef wall : wallsOn(index.map(), side))
                    if (wall.part != SurfacePart::Middle)
                        wallIds.insert(wall.id());
    return wallIds;
}

} // namespace

std::optional<NameId> textureOf(const Map& map, SurfaceRef surface) {
    if (!surface.isWall())
        return sectorOf(map, surface).transform([&](SectorId id) {
            return surface.part == SurfacePart::Floor ? map.sectors[id].floorTexture : map.sectors[id].ceilingTexture;
        });
    if (!map.linedefs.contains({surface.element}))
        return std::nullopt;
    return sidedefOn(map, sideOfWall(surface)).transform([&](SidedefId id) {
        return map.sidedefs[id].*textureMember(surface.part);
    });
}

SectorOrVoid sectorOf(const Map& map, SurfaceRef surface) {
    if (!surface.isWall())
        return map.sectors.resolve(SectorId{surface.element});
    return map.linedefs.contains({surface.element}) ? sectorOn(map, sideOfWall(surface)) : std::nullopt;
}

std::optional<Heights> heightsOf(const Map& map, SurfaceRef wall) {
    const SectorOrVoid facing = sectorOf(map, wall);
    if (!facing)
        return std::nullopt;
    const Sector& frontSector = map.sectors[*facing];
    const SectorOrVoid behind = sectorOn(map, sideOfWall(wall).opposite());
    Heights heights;
    if (!behind) {
        if (wall.part == SurfacePart::Middle)
            heights = {frontSector.floorHeight, frontSector.ceilingHeight};
    } else if (const Sector& backSector = map.sectors[*behind]; wall.part == SurfacePart::Lower) {
        heights = {frontSector.floorHeight, backSector.floorHeight};
    } else if (wall.part == SurfacePart::Upper) {
        if (!isSky(map, frontSector.ceilingTexture) || !isSky(map, backSector.ceilingTexture))
            heights = {backSector.ceilingHeight, frontSector.ceilingHeight};
    } else if (!map.names.isBlank(textureOf(map, wall).value_or(NameId{}))) {
        heights = {std::max(frontSector.floorHeight, backSector.floorHeight),
                   std::min(frontSector.ceilingHeight, backSector.ceilingHeight)};
    }
    return heights.top > heights.bottom ? std::optional(heights) : std::nullopt;
}

Surfaces wallsOn(const Map& map, LineSide side) {
    Surfaces walls;
    for (const SurfacePart part : wallParts)
        if (heightsOf(map, wallOf(side, part)))
            walls.push_back(wallOf(side, part));
    return walls;
}

void fillMissingTexture(Transaction& edit, SurfaceRef wall, const EditDefaults& defaults) {
    if (const auto texture = textureOf(edit.map(), wall); !texture || !edit.map().names.isBlank(*texture))
        return;
    const auto nearby = textureNear(edit.index(), wall);
    const NameId texture = nearby ? *nearby : edit.intern(defaults.wallTexture);
    changeSidedef(edit, sideOfWall(wall), [&](Sidedef& side) { side.*textureMember(wall.part) = texture; });
}

void textureExposedWalls(Transaction& edit, const std::vector<SectorId>& sectors, const EditDefaults& defaults,
                         const std::function<void()>& change) {
    const std::set<SurfaceId> visibleBefore = uppersAndLowersAround(edit.index(), sectors);
    change();
    for (const SurfaceId wallId : uppersAndLowersAround(edit.index(), sectors))
        if (!visibleBefore.contains(wallId))
            fillMissingTexture(edit, SurfaceRef::of(wallId), defaults);
}

} // namespace wadwright
