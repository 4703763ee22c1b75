#include "core/edit/index/line_sides.h"

namespace wadwright {

std::optional<SidedefId> sidedefOn(const Map& map, LineSide side) {
    const Linedef& line = map.linedefs[side.line];
    return map.sidedefs.resolve(side.isBack ? line.back : line.front);
}

SectorOrVoid sectorOn(const Map& map, LineSide side) {
    const auto sidedef = sidedefOn(map, side);
    return sidedef ? map.sectors.resolve(map.sidedefs[*sidedef].sector) : std::nullopt;
}

std::optional<Edge> edgeOf(const Map& map, LineSide side) {
    if (!map.linedefs.contains(side.line))
        return std::nullopt;
    const Linedef& line = map.linedefs[side.line];
    const auto from = map.vertices.resolve(side.isBack ? line.end : line.start);
    const auto to = map.vertices.resolve(side.isBack ? line.start : line.end);
    if (!from || !to)
        return std::nullopt;
    return Edge{map.vertices[*from].position, map.vertices[*to].position};
}

double lengthOf(const Edge& edge) {
    return glm::distance(edge.from, edge.to);
}

Box2 boxAround(const Edge& edge, double margin) {
    return {glm::min(edge.from, edge.to) - margin, glm::max(edge.from, edge.to) + margin};
}

Box2 boxAround(glm::dvec2 point, double margin) {
    return {point - margin, point + margin};
}

} // namespace wadwright
