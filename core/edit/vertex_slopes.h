#pragma once

// Slopes by vertex heights. They hold only in a sector of three lines, so an edit that changes the number of its lines
// puts the slope into a plane equation.

#include "core/edit/transaction.h"
#include "core/geometry/plane_equation.h"

namespace wadwright {

[[nodiscard]] constexpr std::string_view vertexHeightKey(bool isCeiling) {
    return isCeiling ? "zceiling" : "zfloor";
}

/// Nothing unless the sector has three sides.
[[nodiscard]] std::optional<std::array<VertexId, 3>> cornersOfTriangle(const MapIndex& index, SectorId sector);
/// The things that give the vertex a height, by standing exactly on it.
[[nodiscard]] std::vector<ThingId> heightThingsOn(const MapIndex& index, VertexId vertex, bool isCeiling);

/// Of the floor and of the ceiling.
using VertexSlopes = std::array<std::optional<PlaneEquation>, 2>;

/// None outside UDMF, where no plane equation could keep them.
[[nodiscard]] VertexSlopes vertexSlopesOf(const MapIndex& index, SectorId sector);
/// Writes them as plane equations.
void keepSlopes(Transaction& edit, SectorId sector, const VertexSlopes& slopes);

/// Before the line is split at the vertex.
void keepSlopesBeside(Transaction& edit, LinedefId line, VertexId at);

/// For a vertex that takes the place of another. Heights of its own stay.
void inheritHeights(Transaction& edit, VertexId heir, VertexId from);

/// For a sector that has just become a triangle. If vertex heights would override its plane equation, the corners that
/// have none get the plane's.
void putCornersOnPlanes(Transaction& edit, SectorId sector);

} // namespace wadwright
