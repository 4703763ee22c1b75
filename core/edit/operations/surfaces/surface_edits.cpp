#include "core/edit/operations/surfaces/surface_edits.h"

#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/edit/properties/properties.h"

#include <set>

namespace wadwright {
namespace {

constexpr int lightStep = 16;
constexpr int maxLightLevel = 255;

} // namespace

Result<> raiseSurfaces(Document& document, const Surfaces& surfaces, double delta, const EditDefaults& defaults) {
    Transaction edit(document, "Change height");
    std::set<std::pair<SectorId, bool>> planes; // The bool is true for the floor and false for the ceiling.
    for (const SurfaceRef surface : surfaces) {
        if (!sectorOf(edit.map(), surface) || surface.part == SurfacePart::Middle)
            continue;
        if (const SectorOrVoid sector =
                surface.isWall() ? sectorOn(edit.map(), sideOfWall(surface).opposite()) : sectorOf(edit.map(), surface))
            planes.emplace(*sector, surface.part == SurfacePart::Floor || surface.part == SurfacePart::Lower);
    }
    if (planes.empty())
        return fail("only floors, ceilings, and upper and lower walls can be raised or lowered");
    for (const auto& [id, isFloor] : planes) {
        const double gap = edit.map().sectors[id].ceilingHeight - edit.map().sectors[id].floorHeight;
        if (gap >= 0 && gap + (isFloor ? -delta : delta) < 0 && !planes.contains({id, !isFloor}))
            return fail("the ceiling of sector {} would be below its floor", id.index);
    }
    textureExposedWalls(edit, planes | std::views::keys | std::ranges::to<std::vector>(), defaults, [&] {
        for (const auto& plane : planes)
            if (const Sector& sector = edit.map().sectors[plane.first]; delta != 0)
                setHeight(edit, plane.first, !plane.second,
                          (plane.second ? sector.floorHeight : sector.ceilingHeight) + delta);
    });
    return edit.commit();
}

Result<> raiseThings(Document& document, const std::vector<ThingId>& things, double delta) {
    if (document.map().format == MapFormat::Doom)
        return fail("things have no height in the Doom format");
    return changeElements(document, "Change height", things, [delta](Thing& thing) { thing.height += delta; });
}

Result<> brightenSectors(Document& document, const std::vector<SectorId>& sectors, int steps) {
    const std::set<SectorId> uniqueSectors(sectors.begin(), sectors.end());
    return changeElements(document, "Change light", uniqueSectors | std::ranges::to<std::vector>(),
                          [steps](Sector& sector) {
                              const int light = std::clamp(sector.light, 0, maxLightLevel);
                              const int level = (light + (steps < 0 ? lightStep - 1 : 0)) / lightStep;
                              if (steps != 0)
                                  sector.light = std::clamp((level + steps) * lightStep, 0, maxLightLevel);
                          });
}

Result<> setTextures(Document& document, const Surfaces& surfaces, std::string_view texture) {
    Transaction edit(document, texture == "-" ? "Remove texture" : formatted("Apply {}", texture));
    const NameId name = edit.intern(texture);
    for (const SurfaceRef surface : surfaces) {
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
    for (const SurfaceRef wall : walls)
        if (wall.isWall() && map.linedefs.contains({wall.element}))
            lines.push_back({wall.element});
    if (lines.empty())
        return fail("only walls can be pegged or unpegged");
    const bool on = !std::ranges::all_of(lines, [&](LinedefId line) { return map.linedefs[line].flags.has(flag); });
    return changeElements(document, on ? "Unpeg" : "Peg", lines, [&](Linedef& line) { line.flags.set(flag, on); });
}

} // namespace wadwright
