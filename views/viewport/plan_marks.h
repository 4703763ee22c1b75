#pragma once

// How the 2D view shows what can be picked, and what is.

#include "core/edit/edit_mode.h"
#include "core/scene/scene.h"
#include "views/viewport/plan_overlay.h"

namespace wadwright {

/// Half the side of the square that the thing takes up in the game.
[[nodiscard]] double radiusOf(const Thing& thing, const GameTables& tables);

/// Vertices, the lines' fronts or the things' squares, as befits the mode and the zoom.
void markMode(PlanOverlay& overlay, const Scene& scene, EditMode mode);
void markElements(PlanOverlay& overlay, const Scene& scene, const MapIndex& index, const Selection& elements,
                  QColor colour);
void tintSectors(PlanOverlay& overlay, const Scene& scene, const std::vector<SectorId>& sectors, QColor colour);

} // namespace wadwright
