#include "tests/core/edit/edit_checks.h"

#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/shapes.h"
#include "core/edit/stitching/faces.h"
#include "core/map/element_kinds.h"
#include "tests/support/scenes.h"

namespace wadwright::test {
namespace {

/// Returns whether two edges touch or cross anywhere except at a shared end point.
bool edgesIntersect(const Edge& a, const Edge& b) {
    const auto isInside = [&](glm::dvec2 point) {
        return leftOf(a.from, a.to, point) == 0 && glm::dot(point - a.from, point - a.to) < 0;
    };
    return isInside(b.from) || isInside(b.to) || (a.from + a.to == b.from + b.to) ||
           (leftOf(a.from, a.to, b.from) * leftOf(a.from, a.to, b.to) < 0 &&
            leftOf(b.from, b.to, a.from) * leftOf(b.from, b.to, a.to) < 0);
}

std::string linedefError(const MapIndex& index, LinedefId id) {
    const Map& map = index.map();
    const Linedef& line = map.linedefs[id];
    const auto edge = edgeOf(map, {id});
    if (!edge || edge->from == edge->to)
        return "has no length";
    for (const LinedefId other : index.linesNear(boxAround(*edge)))
        if (other != id && edgesIntersect(*edge, *edgeOf(map, {other})))
            return "meets another";
    const bool front = sectorOn(map, {id, false}).has_value();
    const bool back = sectorOn(map, {id, true}).has_value();
    if (front == line.front.isNone() || back == line.back.isNone() || (back && !front))
        return "has a bad side";
    if (line.flags.has(LineFlag::TwoSided) != back || (front && line.flags.has(LineFlag::Blocking) == back))
        return "has wrong flags";
    if (front && map.names.isBlank(map.sidedefs[*line.front.id()].middleTexture) != back)
        return "has a wrong middle texture";
    for (const LineSide side : {LineSide{id, false}, LineSide{id, true}})
        if (index.sectorAt(pointBeside(*edgeOf(map, side))) != sectorOn(map, side))
            return "looks into another sector than it says";
    return {};
}

} // namespace

bool sameElements(const Map& a, const Map& b) {
    bool same = true;
    forEachKind([&]<class Element> {
        same = same && elementsOf<Element>(a).size() == elementsOf<Element>(b).size();
        for (const Id<Element> id : elementsOf<Element>(a).ids())
            same =
                same && elementsOf<Element>(b).contains(id) && elementsOf<Element>(a)[id] == elementsOf<Element>(b)[id];
    });
    return same;
}

bool indexIsUpToDate(const Document& document) {
    const Map& map = document.map();
    const MapIndex fresh(map);
    bool same = true;
    const auto compare = [&](auto query, auto argument) {
        same = same && (document.index().*query)(argument) == (fresh.*query)(argument);
    };
    for (std::uint32_t i = 0; i < map.vertices.idLimit(); ++i)
        compare(&MapIndex::linesAt, VertexId{i});
    for (std::uint32_t i = 0; i < map.sidedefs.idLimit(); ++i)
        compare(&MapIndex::usersOf, SidedefId{i});
    for (std::uint32_t i = 0; i < map.sectors.idLimit(); ++i)
        compare(&MapIndex::sidedefsOf, SectorId{i});
    std::vector boxes{boxAround(glm::dvec2(0), 1e9)};
    for (const VertexId vertex : map.vertices.ids())
        boxes.push_back(boxAround(map.vertices[vertex].position));
    for (const ThingId thing : map.things.ids())
        boxes.push_back(boxAround(map.things[thing].position));
    for (const Box2& box : boxes) {
        compare(&MapIndex::verticesIn, box);
        compare(&MapIndex::linesNear, box);
        compare(&MapIndex::thingsIn, box);
    }
    return same;
}

std::vector<SectorId> sectorsWithoutShapeFlag(const Map& map, bool SectorShape::* flag) {
    const Topology topology(map);
    std::vector<SectorId> sectors;
    for (const SectorId sector : map.sectors.ids())
        if (!(shapeOf(topology.sides(sector)).*flag))
            sectors.push_back(sector);
    return sectors;
}

std::string firstMapError(const Map& map) {
    const MapIndex index(map);
    for (const LinedefId line : map.linedefs.ids()) {
        const Edge edge = edgeOf(map, {line}).value_or(Edge{});
        if (const std::string error = linedefError(index, line); !error.empty())
            return formatted("the line from {} {} to {} {} {}", edge.from.x, edge.from.y, edge.to.x, edge.to.y, error);
    }
    for (const SidedefId sidedef : map.sidedefs.ids())
        if (index.usersOf(sidedef).empty())
            return "a sidedef is unused";
    for (const SectorId sector : map.sectors.ids())
        if (index.sidesOf(sector).empty())
            return "a sector is unused";
    for (const VertexId vertex : map.vertices.ids())
        if (index.linesAt(vertex).empty() || index.verticesIn(boxAround(map.vertices[vertex].position)).size() > 1)
            return "a vertex is loose or doubled";
    return sectorsWithoutShapeFlag(map, &SectorShape::isValid).empty() ? "" : "a sector is not sound";
}

Selection TestDocument::drawShape(const std::vector<glm::dvec2>& points) {
    return unwrap(drawLines(*this, points, Path::Closed));
}

Selection TestDocument::drawOpenLines(const std::vector<glm::dvec2>& points) {
    return unwrap(drawLines(*this, points, Path::Open));
}

SectorId TestDocument::box(glm::dvec2 low, glm::dvec2 high) {
    return drawShape(rectanglePoints(low, high)).sectors.at(0);
}

double TestDocument::areaAt(glm::dvec2 point) const {
    return sectorAt(point) ? shapeOf(Topology(map()).sides(*sectorAt(point))).mesh.area() : 0;
}

LineSide TestDocument::side(glm::dvec2 point) const {
    const Edge edge = *edgeOf(map(), {line(point)});
    return {line(point), leftOf(edge.from, edge.to, point) > 0};
}

std::string TestDocument::textures(glm::dvec2 point) const {
    const Sidedef& sidedef = map().sidedefs[sidedefOn(map(), side(point)).value()];
    const NameTable& names = map().names;
    return formatted("{} {} {}", names.key(sidedef.upperTexture), names.key(sidedef.middleTexture),
                     names.key(sidedef.lowerTexture));
}

std::string TestDocument::counts() const {
    const std::string error = firstMapError(map());
    return error.empty() ? formatted("{} {} {}", map().vertices.size(), map().linedefs.size(), map().sectors.size())
                         : error;
}

} // namespace wadwright::test
