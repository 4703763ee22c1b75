#pragma once

// Preserves slopes that are defined by vertex heights. Vertex heights work only in triangular sectors, so an edit that
// changes the number of a triangle's lines converts its slope to a plane equation.

#include "core/edit/document/transaction.h"
#include "core/geometry/effects/plane_equation.h"

namespace wadwright {

[[nodiscard]] constexpr std::string_view vertexHeightKey(bool isCeiling) {
    return isCeiling ? "zceiling" : "zfloor";
}

/// Returns the sector's three vertices, or nothing if it does not have exactly three sides.
[[nodiscard]] std::optional<std::array<VertexId, 3>> cornersOfTriangle(const MapIndex& index, SectorId sector);
/// Returns the vertex height things that are placed exactly on the vertex.
[[nodiscard]] std::vector<ThingId> heightThingsOn(const MapIndex& index, VertexId vertex, bool isCeiling);

/// The floor's plane, followed by the ceiling's.
using VertexSlopes = std::array<std::optional<PlaneEquation>, 2>;

/// Returns the planes that the sector's vertex heights define. It returns none for the binary formats, which cannot
/// store plane equations.
[[nodiscard]] VertexSlopes vertexSlopesOf(const MapIndex& index, SectorId sector);
/// Writes the slopes to the sector as plane equations.
void keepSlopes(Transaction& edit, SectorId sector, const VertexSlopes& slopes);

/// Preserves the slopes on both sides of a line. Call it before splitting the line at the vertex.
void keepSlopesBeside(Transaction& edit, LinedefId line, VertexId splitVertex);

/// Copies vertex heights to a vertex that replaces another. Any heights that `to` already has are kept.
void inheritHeights(Transaction& edit, VertexId to, VertexId from);

/// Call this when a sector has just become a triangle. If vertex heights would now override its plane equation, each
/// vertex without a height is given the plane's height at that point.
void setVertexHeightsFromPlanes(Transaction& edit, SectorId sector);

} // namespace wadwright
