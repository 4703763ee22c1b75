#pragma once

// Draws the highlights of selected and hovered elements in the 2D view.

#include "core/edit/selection/edit_mode.h"
#include "core/scene/scene.h"
#include "views/map2d/map2d_overlay.h"

namespace wadwright {

/// Returns the thing's radius, which is half the side of its collision box in the game.
[[nodiscard]] double radiusOf(const Thing& thing, const GameTables& tables);

/// Draws the thing's collision box.
void outlineThing(Map2dOverlay& overlay, const Scene& scene, ThingId id, float width, QColor colour);
void highlightElements(Map2dOverlay& overlay, const Scene& scene, const MapIndex& index, const Selection& elements,
                       QColor colour);
void tintSectors(Map2dOverlay& overlay, const Scene& scene, const std::vector<SectorId>& sectors, QColor colour);

} // namespace wadwright
