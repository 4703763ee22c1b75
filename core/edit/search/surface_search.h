#pragma once

// Finds the floors, ceilings and walls that are connected to a surface or belong to a selection.

#include "core/edit/operations/surfaces/wall_parts.h"
#include "core/edit/selection/selection.h"

namespace wadwright {

/// A wall found by `joinedWalls`, with a link to the wall from which the search reached it.
struct JoinedWall {
    SurfaceRef wall;
    std::size_t from = 0; ///< The index of the previous wall in the list.
    /// If true, this wall starts where the previous one ends. If false, it ends where the previous one starts.
    bool isAhead = false;
};
/// Returns `start`, followed by the walls with the same texture that continue it to the left and right, nearest first.
/// If `within` is not empty, the search is limited to those walls.
[[nodiscard]] std::vector<JoinedWall> joinedWalls(const MapIndex& index, SurfaceRef start, const Surfaces& within = {});
/// Returns the surfaces that a flood fill from `start` reaches: the joined walls, or the floors or ceilings of
/// adjoining sectors that have the same flat.
[[nodiscard]] Surfaces floodFillSurfaces(const MapIndex& index, SurfaceRef start);

/// Returns the visible walls of the selected lines and sectors. For sectors, it leaves out switches and the faces of
/// doors and lifts.
[[nodiscard]] Surfaces wallsOf(const MapIndex& index, const Selection& selection);

} // namespace wadwright
