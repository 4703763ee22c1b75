#pragma once

#include "core/edit/map_index.h"

#include <span>

namespace wadwright {

struct Snapping {
    double grid = 0;                  ///< Its spacing; 0 for none.
    double reach = 0;                 ///< Vertices and lines this near attract the point; 0 for none.
    std::span<const VertexId> moving; ///< In order. They and their lines attract nothing.
};

/// The nearest vertex in reach; else the nearest line in reach, where a grid line crosses it; else the grid's nearest
/// point. The map's format can hold the result.
[[nodiscard]] glm::dvec2 snapped(const MapIndex& index, glm::dvec2 point, const Snapping& snapping);

} // namespace wadwright
