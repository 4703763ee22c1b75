#pragma once

// Draws the markers of selectable elements in the 2D view, and the highlights of selected and hovered elements.

#include "core/edit/selection/edit_mode.h"
#include "core/scene/scene.h"
#include "views/map2d/map2d_overlay.h"

namespace wadwright {

/// Returns the thing's radius, which is half the side of its collision box in the game.
[[nodiscard]] double radiusOf(const Thing& thing, const GameTables& tables);

/// Draws the vertices, the front-side ticks of linedefs or the boxes of things, depending on the mode and the zoom.
void drawModeMarkers(Map2dOverlay& overlay, const Scene& scene, EditMode mode);
void highlightElements(Map2dOverlay& overlay, const Scene& scene, const MapIndex& index, const Selection& elements,
                       QColor colour);
void tintSectors(Map2dOverlay& overlay, const Scene& scene, const std::vector<SectorId>& sectors, QColor colour);

} // namespace wadwright
