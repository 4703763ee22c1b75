#pragma once

#include "core/edit/operations/geometry/draw_lines.h"
#include "views/map2d/tools/gesture.h"

namespace wadwright {

// The drawing tools share these helpers.

/// If a button is released at least this far from where it was pressed, that draws a line or a shape by dragging.
inline constexpr double minDragToDrawPixels = 12;

/// Returns the point's coordinates for the status bar, or a hint if the pointer is outside the view.
[[nodiscard]] QString positionText(const std::optional<glm::dvec2>& point);
/// Draws the lines into the map, and reports the new sectors or the error.
void drawPath(Map2dEditor& editor, const std::vector<glm::dvec2>& points, Path path);

} // namespace wadwright
