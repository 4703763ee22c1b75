#include "core/edit/stitching/vertex_slopes.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/properties/field_edits.h"
#include "core/map/field_values.h"

namespace wadwright {
namespace {

std::optional<double> heightOfVertex(const MapIndex& index, VertexId vertex, bool isCeiling) {
    if (const auto own = field::number(index.map().vertices[vertex].fields, vertexHeightKey(isCeiling)))
        return own;
    const std::vector<ThingId> things = heightThingsOn(index, vertex, isCeiling);
    return things.empty() ? std::nullopt : std::optional(index.map().things[things.back()].height);
}

void setVertexHeight(Transaction& edit, VertexId id, bool isCeiling, double height) {
    edit.change(id, [&](Vertex& vertex) {
        setRealField(vertex.fields, vertexHeightKey(isCeiling), roundedFor(MapFormat::Udmf, {height, 0}).x);
    });
}

bool anyHasHeight(const MapIndex& index, const std::array<VertexId, 3>& corners, bool isCeiling) {
    return std::ranges::any_of(corners,
                               [&](VertexId corner) { return heightOfVertex(index, corner, isCeiling).has_value(); });
}

double sectorHeightOf(const Sector& sector, bool isCeiling) {
    return isCeiling ? sector.ceilingHeight : sector.floorHeight;
}

} // namespace

std::optional<std::array<VertexId, 3>> cornersOfTriangle(const MapIndex& index, SectorId sector) {
    const std::vector<LineSide> sides = index.sidesOf(sector);
    std::array<VertexId, 3> corners{};
    if (sides.size() != corners.size())
        return std::nullopt;
    for (std::size_t n = 0; n < corners.size(); ++n) {
        const Linedef& line = index.map().linedefs[sides[n].line];
        const auto corner = index.map().vertices.resolve(sides[n].isBack ? line.end : line.start);
        if (!corner)
            return std::nullopt;
        corners[n] = *corner;
    }
    return corners;
}

std::vector<ThingId> heightThingsOn(const MapIndex& index, VertexId vertex, bool isCeiling) {
    std::vector<ThingId> things = index.thingsIn(boxAround(index.map().vertices[vertex].position));
    std::erase_if(things, [&](ThingId id) { return index.map().things[id].type != (isCeiling ? 1505 : 1504); });
    return things;
}

VertexSlopes vertexSlopesOf(const MapIndex& index, SectorId sector) {
    const Map& map = index.map();
    const auto corners = map.format == MapFormat::Udmf ? cornersOfTriangle(index, sector) : std::nullopt;
    VertexSlopes slopes;
    for (const bool isCeiling : {false, true}) {
        if (!corners || !anyHasHeight(index, *corners, isCeiling))
            continue;
        const auto point = [&](std::size_t n) {
            return glm::dvec3(map.vertices[(*corners)[n]].position,
                              heightOfVertex(index, (*corners)[n], isCeiling)
                                  .value_or(sectorHeightOf(map.sectors[sector], isCeiling)));
        };
        const glm::dvec3 perpendicular = glm::cross(point(1) - point(0), point(2) - point(0));
        if (std::abs(perpendicular.z) < 1e-6)
            continue;
        const glm::dvec3 normal = glm::normalize((perpendicular.z < 0) == isCeiling ? perpendicular : -perpendicular);
        slopes[isCeiling ? 1 : 0] = PlaneEquation{normal, -glm::dot(normal, point(0))};
    }
    return slopes;
}

void keepSlopes(Transaction& edit, SectorId sector, const VertexSlopes& slopes) {
    for (const bool isCeiling : {false, true})
        if (const auto& plane = slopes[isCeiling ? 1 : 0])
            edit.change(sector, [&](Sector& changed) { setPlaneEquation(changed, isCeiling, *plane); });
}

void keepSlopesBeside(Transaction& edit, LinedefId line, VertexId splitVertex) {
    const Map& map = edit.map();
    if (map.format != MapFormat::Udmf)
        return;
    for (const bool isBack : {false, true})
        if (const SectorOrVoid sector = sectorOn(map, {line, isBack}))
            keepSlopes(edit, *sector, vertexSlopesOf(edit.index(), *sector));

    // If the vertex is already a corner of other sectors, giving it a height would slope those sectors.
    const auto bordersSector = [&](LinedefId other) { return sectorOn(map, {other}) || sectorOn(map, {other, true}); };
    if (std::ranges::any_of(edit.index().linesAt(splitVertex), bordersSector))
        return;
    const Edge edge = *edgeOf(map, {line});
    const double fraction = glm::distance(edge.from, map.vertices[splitVertex].position) / lengthOf(edge);
    for (const bool isCeiling : {false, true}) {
        const auto from = heightOfVertex(edit.index(), *map.linedefs[line].start.id(), isCeiling);
        const auto to = heightOfVertex(edit.index(), *map.linedefs[line].end.id(), isCeiling);
        if (from && to && !heightOfVertex(edit.index(), splitVertex, isCeiling))
            setVertexHeight(edit, splitVertex, isCeiling, std::lerp(*from, *to, fraction));
    }
}

void inheritHeights(Transaction& edit, VertexId to, VertexId from) {
    for (const bool isCeiling : {false, true})
        if (const auto height = field::number(edit.map().vertices[from].fields, vertexHeightKey(isCeiling));
            height && !field::find(edit.map().vertices[to].fields, vertexHeightKey(isCeiling)))
            setVertexHeight(edit, to, isCeiling, *height);
}

void setVertexHeightsFromPlanes(Transaction& edit, SectorId sector) {
    const Map& map = edit.map();
    for (const bool isCeiling : {false, true}) {
        const auto plane = planeEquationOf(map.sectors[sector], isCeiling);
        const auto corners = plane ? cornersOfTriangle(edit.index(), sector) : std::nullopt;
        if (!corners || !anyHasHeight(edit.index(), *corners, isCeiling))
            continue;
        for (const VertexId corner : *corners)
            if (const double height = plane->heightAt(map.vertices[corner].position);
                !heightOfVertex(edit.index(), corner, isCeiling) &&
                std::abs(height - sectorHeightOf(map.sectors[sector], isCeiling)) > 1e-4)
                setVertexHeight(edit, corner, isCeiling, height);
    }
}

} // namespace wadwright
