#pragma once

// How the 2D view looks, as layers of shapes.

#include "core/scene/scene.h"
#include "views/render/plan_shapes.h"

namespace wadwright {

inline constexpr QColor planSelectionColour{255, 92, 200};
inline constexpr QColor planEnemyColour{255, 105, 97};

/// Lines on powers of two, as fine as `scale` (pixels a map unit) keeps legible, over the part of the map in `view`.
[[nodiscard]] PlanShapes drawGrid(const Box2& view, double scale);
/// In their flats' colours, and blue in the room that is streamed in.
[[nodiscard]] PlanShapes drawFloors(const Scene& scene);
[[nodiscard]] PlanShapes drawLines(const Map& map);
[[nodiscard]] PlanShapes drawThings(const Scene& scene, bool withActors);
/// The 3D camera, and the lines under the pointer and selected.
[[nodiscard]] PlanShapes drawMarks(const Map& map, const Camera& camera, double scale, std::optional<LinedefId> hovered,
                                   std::optional<LinedefId> selected);

} // namespace wadwright
