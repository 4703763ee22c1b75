#pragma once

// Reading linedefs whose references may dangle.

#include "core/base/box.h"
#include "core/base/sorted.h"
#include "core/geometry/plane_math.h"
#include "core/map/map.h"

namespace wadwright {

/// One side of a linedef, whether or not it has a sidedef. It looks to the right of its direction.
struct LineSide {
    LinedefId line;
    bool isBack = false;

    [[nodiscard]] LineSide opposite() const { return {line, !isBack}; }
    friend constexpr auto operator<=>(LineSide, LineSide) = default;
};

/// A sector, or the void.
using Space = std::optional<SectorId>;

[[nodiscard]] inline std::optional<SidedefId> sidedefOn(const Map& map, LineSide side) {
    const Linedef& line = map.linedefs[side.line];
    return map.sidedefs.resolve(side.isBack ? line.back : line.front);
}

[[nodiscard]] inline Space sectorOn(const Map& map, LineSide side) {
    const auto sidedef = sidedefOn(map, side);
    return sidedef ? map.sectors.resolve(map.sidedefs[*sidedef].sector) : std::nullopt;
}

/// From the side's start to its end. Nothing if the line or one of its vertices is missing.
[[nodiscard]] inline std::optional<Edge> edgeOf(const Map& map, LineSide side) {
    if (!map.linedefs.contains(side.line))
        return std::nullopt;
    const Linedef& line = map.linedefs[side.line];
    const auto from = map.vertices.resolve(side.isBack ? line.end : line.start);
    const auto to = map.vertices.resolve(side.isBack ? line.start : line.end);
    if (!from || !to)
        return std::nullopt;
    return Edge{map.vertices[*from].position, map.vertices[*to].position};
}

[[nodiscard]] inline double lengthOf(const Edge& edge) {
    return glm::distance(edge.from, edge.to);
}

[[nodiscard]] inline Box2 boxAround(const Edge& edge, double margin = 0) {
    return {glm::min(edge.from, edge.to) - margin, glm::max(edge.from, edge.to) + margin};
}

[[nodiscard]] inline Box2 boxAround(glm::dvec2 point, double margin = 0) {
    return {point - margin, point + margin};
}

} // namespace wadwright
