#include "core/edit/search/surface_search.h"

#include <set>

namespace wadwright {
namespace {

bool haveSameTexture(const Map& map, SurfaceRef a, SurfaceRef b) {
    const auto keyOf = [&](SurfaceRef surface) {
        return textureOf(map, surface).transform([&](NameId name) { return std::string_view(map.names.key(name)); });
    };
    return keyOf(a) == keyOf(b);
}

/// Returns the sides that start where this one ends if `ahead` is true, and otherwise those that end where it starts.
std::vector<LineSide> sidesNextTo(const MapIndex& index, LineSide side, bool ahead) {
    const Map& map = index.map();
    const auto vertex =
        map.vertices.resolve(side.isBack == ahead ? map.linedefs[side.line].start : map.linedefs[side.line].end);
    std::vector<LineSide> sides;
    for (const LinedefId line : vertex ? index.linesAt(*vertex) : std::vector<LinedefId>())
        if (line != side.line)
            sides.push_back({line, (map.linedefs[line].start == *vertex) != ahead});
    return sides;
}

/// Returns true for a switch, or for the face of a door or lift. Their textures tell the player what they do.
bool isSwitchOrDoorFace(const Map& map, SurfaceRef wall) {
    const SectorOrVoid behind = sectorOn(map, sideOfWall(wall).opposite());
    const bool isClosedDoor = behind && map.sectors[*behind].ceilingHeight <= map.sectors[*behind].floorHeight;
    return map.linedefs[{wall.element}].special != 0 && !wall.isBack &&
           (wall.part != SurfacePart::Upper || isClosedDoor);
}

} // namespace

std::vector<JoinedWall> joinedWalls(const MapIndex& index, SurfaceRef start, const Surfaces& within) {
    const Map& map = index.map();
    if (!start.isWall() || !textureOf(map, start))
        return {};
    const auto allowed = within | std::views::transform(&SurfaceRef::id) | std::ranges::to<std::set>();
    std::vector<JoinedWall> joined{{start}};
    std::set seen{start.id()};
    for (std::size_t from = 0; from < joined.size(); ++from)
        for (const bool ahead : {true, false})
            for (const LineSide side : sidesNextTo(index, sideOfWall(joined[from].wall), ahead))
                for (const SurfaceRef wall : wallsOn(map, side))
                    if (haveSameTexture(map, wall, start) && (allowed.empty() || allowed.contains(wall.id())) &&
                        seen.insert(wall.id()).second)
                        joined.push_back({wall, from, ahead});
    return joined;
}

Surfaces floodFillSurfaces(const MapIndex& index, SurfaceRef start) {
    const Map& map = index.map();
    if (start.isWall() || !textureOf(map, start))
        return joinedWalls(index, start) | std::views::transform(&JoinedWall::wall) | std::ranges::to<std::vector>();
    Surfaces reached{start};
    std::set seen{start.element};
    for (std::size_t from = 0; from < reached.size(); ++from)
        for (const LineSide side : index.sidesOf({reached[from].element}))
            if (const SectorOrVoid next = sectorOn(map, side.opposite());
                next && haveSameTexture(map, {next->index, start.part}, start) && seen.insert(next->index).second)
                reached.push_back({next->index, start.part});
    return reached;
}

Surfaces wallsOf(const MapIndex& index, const Selection& selection) {
    Surfaces walls;
    for (const LinedefId line : selection.linedefs)
        for (const bool isBack : {false, true})
            std::ranges::copy(wallsOn(index.map(), {line, isBack}), std::back_inserter(walls));
    for (const SectorId sector : selection.sectors)
        for (const LineSide side : index.sidesOf(sector))
            std::ranges::copy_if(wallsOn(index.map(), side), std::back_inserter(walls),
                                 [&](SurfaceRef wall) { return !isSwitchOrDoorFace(index.map(), wall); });
    return walls;
}

} // namespace wadwright
