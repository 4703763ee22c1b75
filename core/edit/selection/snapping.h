#pragma once

#include "core/edit/index/map_index.h"

#include <span>

namespace wadwright {

struct SnapOptions {
    double grid = 0; ///< The grid size, or 0 to disable grid snapping.
    /// The point snaps to vertices and lines within this distance. 0 disables that.
    double radius = 0;
    /// The vertices being dragged, sorted by id. Nothing snaps to them or to their lines.
    std::span<const VertexId> moving;
};

/// Snaps the point to the nearest vertex within the radius. If there is none, it snaps to the nearest line within the
/// radius, at a point where a grid line crosses it, and failing that to the nearest grid point. The result is rounded
/// for the map's format.
[[nodiscard]] glm::dvec2 snapped(const MapIndex& index, glm::dvec2 point, const SnapOptions& options);

} // namespace wadwright
