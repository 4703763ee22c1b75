#include "core/edit/heights.h"

#include "core/edit/field_edits.h"
#include "core/edit/selection.h"
#include "core/edit/vertex_slopes.h"
#include "core/map/field_values.h"

namespace wadwright {
namespace {

void raiseThing(Transaction& edit, ThingId id, double by) {
    edit.change(id, [&](Thing& thing) { thing.height += by; });
}

void raiseCorners(Transaction& edit, SectorId sector, bool isCeiling, double by) {
    const auto corners = cornersOfTriangle(edit.index(), sector);
    if (!corners)
        return;
    Transaction::Raised& raised = edit.raised();
    const double total = raised.sectors[{sector, isCeiling}] += by;
    const std::string_view key = vertexHeightKey(isCeiling);
    for (const VertexId corner : *corners) {
        if (const auto height = field::number(edit.map().vertices[corner].fields, key)) {
            const double rest = total - std::exchange(raised.vertices[{corner, isCeiling}], total);
            edit.change(corner, [&](Vertex& vertex) { setReal(vertex.fields, key, *height + rest); });
        }
        for (const ThingId thing : heightThingsOn(edit.index(), corner, isCeiling))
            raiseThing(edit, thing, total - std::exchange(raised.things[thing], total));
    }
}

/// Vavoom's slope things and lights.
bool hasAbsoluteHeight(const Thing& thing, bool isCeiling) {
    return isCeiling ? thing.type == 1501 : thing.type == 1500 || thing.type == 1502 || thing.type == 1503;
}

} // namespace

void setHeight(Transaction& edit, SectorId sector, bool isCeiling, double height) {
    const auto stated = isCeiling ? &Sector::ceilingHeight : &Sector::floorHeight;
    height = wholeOf(height);
    const double by = height - edit.map().sectors[sector].*stated;
    edit.change(sector, [&](Sector& changed) { changed.*stated = height; });
    carryHeight(edit, sector, isCeiling, by);
}

void carryHeight(Transaction& edit, SectorId sector, bool isCeiling, double by) {
    if (by == 0 || edit.map().format == MapFormat::Doom)
        return;
    if (const auto plane = planeEquationOf(edit.map().sectors[sector], isCeiling))
        edit.change(sector, [&](Sector& changed) {
            setPlaneEquation(changed, isCeiling, {plane->normal, plane->distance - plane->normal.z * by});
        });
    raiseCorners(edit, sector, isCeiling, by);
    const Box2 bounds = boundsOf(edit.index(), {.sectors = {sector}});
    for (const ThingId id : bounds.empty() ? std::vector<ThingId>() : edit.index().thingsIn(bounds))
        if (const Thing& thing = edit.map().things[id];
            hasAbsoluteHeight(thing, isCeiling) && edit.index().sectorAt(thing.position) == sector)
            raiseThing(edit, id, by);
}

void removePlaneEquation(Sector& sector, bool isCeiling) {
    for (const std::string_view key : equationKeysOf(isCeiling))
        eraseField(sector.fields, key);
}

Sector withWholeHeights(Sector sector) {
    sector.floorHeight = wholeOf(sector.floorHeight);
    sector.ceilingHeight = wholeOf(sector.ceilingHeight);
    return sector;
}

} // namespace wadwright
