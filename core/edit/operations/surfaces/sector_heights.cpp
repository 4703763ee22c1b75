#include "core/edit/operations/surfaces/sector_heights.h"

#include "core/edit/properties/field_edits.h"
#include "core/edit/selection/selection.h"
#include "core/edit/stitching/vertex_slopes.h"
#include "core/map/field_values.h"

namespace wadwright {
namespace {

void raiseThing(Transaction& edit, ThingId id, double delta) {
    edit.change(id, [&](Thing& thing) { thing.height += delta; });
}

/// Raises the vertex heights of a triangular sector. A shared vertex rises only by the part of the sector's total rise
/// that it has not already received from another triangle.
void raiseCorners(Transaction& edit, SectorId sector, bool isCeiling, double delta) {
    const auto corners = cornersOfTriangle(edit.index(), sector);
    if (!corners)
        return;
    Transaction::HeightChanges& heightChanges = edit.heightChanges();
    const double totalRise = heightChanges.sectors[{sector, isCeiling}] += delta;
    const std::string_view key = vertexHeightKey(isCeiling);
    for (const VertexId corner : *corners) {
        if (const auto height = field::number(edit.map().vertices[corner].fields, key)) {
            const double remainingRise =
                totalRise - std::exchange(heightChanges.vertices[{corner, isCeiling}], totalRise);
            edit.change(corner, [&](Vertex& vertex) { setRealField(vertex.fields, key, *height + remainingRise); });
        }
        for (const ThingId thing : heightThingsOn(edit.index(), corner, isCeiling))
            raiseThing(edit, thing, totalRise - std::exchange(heightChanges.things[thing], totalRise));
    }
}

/// Returns true for Vavoom's slope things and lights, whose heights are absolute instead of relative to the floor.
bool hasAbsoluteHeight(const Thing& thing, bool isCeiling) {
    return isCeiling ? thing.type == 1501 : thing.type == 1500 || thing.type == 1502 || thing.type == 1503;
}

} // namespace

void setHeight(Transaction& edit, SectorId sector, bool isCeiling, double height) {
    const auto heightMember = isCeiling ? &Sector::ceilingHeight : &Sector::floorHeight;
    height = roundToInteger(height);
    const double delta = height - edit.map().sectors[sector].*heightMember;
    edit.change(sector, [&](Sector& changed) { changed.*heightMember = height; });
    shiftAbsoluteHeights(edit, sector, isCeiling, delta);
}

void shiftAbsoluteHeights(Transaction& edit, SectorId sector, bool isCeiling, double delta) {
    if (delta == 0 || edit.map().format == MapFormat::Doom)
        return;
    if (const auto plane = planeEquationOf(edit.map().sectors[sector], isCeiling))
        edit.change(sector, [&](Sector& changed) {
            setPlaneEquation(changed, isCeiling, {plane->normal, plane->distance - plane->normal.z * delta});
        });
    raiseCorners(edit, sector, isCeiling, delta);
    const Box2 bounds = boundsOf(edit.index(), {.sectors = {sector}});
    for (const ThingId id : bounds.empty() ? std::vector<ThingId>() : edit.index().thingsIn(bounds))
        if (const Thing& thing = edit.map().things[id];
            hasAbsoluteHeight(thing, isCeiling) && edit.index().sectorAt(thing.position) == sector)
            raiseThing(edit, id, delta);
}

void removePlaneEquation(Sector& sector, bool isCeiling) {
    for (const std::string_view key : equationKeysOf(isCeiling))
        eraseField(sector.fields, key);
}

Sector withIntegerHeights(Sector sector) {
    sector.floorHeight = roundToInteger(sector.floorHeight);
    sector.ceilingHeight = roundToInteger(sector.ceilingHeight);
    return sector;
}

} // namespace wadwright
