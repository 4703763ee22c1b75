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

[[nodiscard]] std::optional<SidedefId> sidedefOn(const Map& map, LineSide side);
[[nodiscard]] Space sectorOn(const Map& map, LineSide side);

/// From the side's start to its end. Nothing if the line or one of its vertices is missing.
[[nodiscard]] std::optional<Edge> edgeOf(const Map& map, LineSide side);
[[nodiscard]] double lengthOf(const Edge& edge);
[[nodiscard]] Box2 boxAround(const Edge& edge, double margin = 0);
[[nodiscard]] Box2 boxAround(glm::dvec2 point, double margin = 0);

} // namespace wadwright
