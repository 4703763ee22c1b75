#pragma once

// Helpers for reading linedefs safely, even if their vertex, sidedef or sector references are invalid.

#include "core/base/box.h"
#include "core/base/sorted.h"
#include "core/geometry/math_2d.h"
#include "core/map/map.h"

namespace wadwright {

/// The front or back side of a linedef, whether or not it has a sidedef. A side faces to the right of its own
/// direction, and the back side runs from the line's end to its start.
struct LineSide {
    LinedefId line;
    bool isBack = false;

    [[nodiscard]] LineSide opposite() const { return {line, !isBack}; }
    friend constexpr auto operator<=>(LineSide, LineSide) = default;
};

/// A sector, or `std::nullopt` for the void outside all sectors.
using SectorOrVoid = std::optional<SectorId>;

[[nodiscard]] std::optional<SidedefId> sidedefOn(const Map& map, LineSide side);
[[nodiscard]] SectorOrVoid sectorOn(const Map& map, LineSide side);

/// Returns the edge from the side's start to its end, or nothing if the line or one of its vertices is missing.
[[nodiscard]] std::optional<Edge> edgeOf(const Map& map, LineSide side);
[[nodiscard]] double lengthOf(const Edge& edge);
[[nodiscard]] Box2 boxAround(const Edge& edge, double margin = 0);
[[nodiscard]] Box2 boxAround(glm::dvec2 point, double margin = 0);

} // namespace wadwright
