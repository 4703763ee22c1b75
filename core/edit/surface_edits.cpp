#include "core/edit/surface_edits.h"

#include "core/edit/heights.h"
#include "core/edit/properties.h"

#include <set>

namespace wadwright {
namespace {

constexpr int lightStep = 16;
constexpr int brightest = 255;

} // namespace

Result<> raiseSurfaces(Document& document, const Surfaces& surfaces, double by, const EditDefaults& defaults) {
    Transaction edit(document, "Change height");
    std::set<std::pair<SectorId, bool>> planes; // And whether it is the floor.
    for (const SurfaceName surface : surfaces) {
        if (!sectorOf(edit.map(), surface) || surface.part == SurfacePart::Middle)
            continue;
        if (const Space sector =
                surface.isWall() ? sectorOn(edit.map(), sideOfWall(surface).opposite()) : sectorOf(edit.map(), surface))
            planes.emplace(*sector, surface.part == SurfacePart::Floor || surface.part == SurfacePart::Lower);
    }
    if (planes.empty())
        return fail("only floors, ceilings and steps have a height to change");
    for (const auto& [id, isFloor] : planes) {
        const double room = edit.map().sectors[id].ceilingHeight - edit.map().sectors[id].floorHeight;
        if (room >= 0 && room + (isFloor ? -by : by) < 0 && !planes.contains({id, !isFloor}))
            return fail("the ceiling of sector {} would be below its floor", id.index);
    }
    coverNewSteps(edit, planes | std::views::keys | std::ranges::to<std::vector>(), defaults, [&] {
        for (const auto& plane : planes)
            if (const Sector& sector = edit.map().sectors[plane.first]; by != 0)
                setHeight(edit, plane.first, !plane.second,
                          (plane.second ? sector.floorHeight : sector.ceilingHeight) + by);
    });
    return edit.commit();
}

Result<> raiseThings(Document& document, const std::vector<ThingId>& things, double by) {
    if (document.map().format == MapFormat::Doom)
        return fail("things have no height in Doom's format");
    return changeElements(document, "Change height", things, [by](Thing& thing) { thing.height += by; });
}

Result<> brightenSectors(Document& document, const std::vector<SectorId>& sectors, int steps) {
    const std::set<SectorId> once(sectors.begin(), sectors.end());
    return changeElements(document, "Change light", once | std::ranges::to<std::vector>(), [steps](Sector& sector) {
        const int light = std::clamp(sector.light, 0, brightest);
        const int level = (light + (steps < 0 ? lightStep - 1 : 0)) / lightStep;
        if (steps != 0)
            sector.light = std::clamp((level + steps) * lightStep, 0, brightest);
    });
}

Result<> setTextures(Document& document, const Surfaces& surfaces, std::string_view texture) {
    Transaction edit(document, texture == "-" ? "Remove texture" : formatted("Apply {}", texture));
    const NameId name = edit.intern(texture);
    for (const SurfaceName surface : surfaces) {
        if (!textureOf(edit.map(), surface))
            continue;
        if (surface.isWall())
            changeSidedef(edit, sideOfWall(surface), [&](Sidedef& side) { side.*textureMember(surface.part) = name; });
        else
            edit.change(SectorId{surface.element}, [&](Sector& sector) {
                (surface.part == SurfacePart::Floor ? sector.floorTexture : sector.ceilingTexture) = name;
            });
    }
    return edit.commit();
}

Result<> togglePegging(Document& document, const Surfaces& walls, LineFlag flag) {
    const Map& map = document.map();
    std::vector<LinedefId> lines;
    for (const SurfaceName wall : walls)
        if (wall.isWall() && map.linedefs.contains({wall.element}))
            lines.push_back({wall.element});
    if (lines.empty())
        return fail("only walls are pegged");
    const bool on = !std::ranges::all_of(lines, [&](LinedefId line) { return map.linedefs[line].flags.has(flag); });
    return changeElements(document, on ? "Unpeg" : "Peg", lines, [&](Linedef& line) { line.flags.set(flag, on); });
}

} // namespace wadwright
