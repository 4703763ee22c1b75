#pragma once

// Builds the grid, linedef and camera layers of the 2D view.

#include "core/scene/scene.h"
#include "views/render/map2d/map2d_shapes.h"

namespace wadwright {

inline constexpr QColor map2dSelectionColour{255, 92, 200};
inline constexpr QColor map2dEnemyColour{255, 105, 97};

/// Draws the grid over the part of the map in `view`. The lines are `spacing` apart, doubled as often as needed to keep
/// them legible at `scale` (pixels per map unit).
[[nodiscard]] Map2dShapes drawGrid(const Box2& view, double scale, int spacing);
[[nodiscard]] Map2dShapes drawLinedefs(const Map& map);
[[nodiscard]] Map2dShapes drawCamera(const Camera& camera, double scale);

} // namespace wadwright
