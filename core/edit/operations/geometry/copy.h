#pragma once

#include "core/edit/selection/selection.h"

namespace wadwright {

/// Copies the selection into a small map of its own, called the clipboard map, which has the same format and
/// coordinates. It contains the selected things and sectors, and the lines that are selected or have both vertices
/// selected. Every area enclosed by those lines keeps its sector. Sidedefs that face out of the copied area have no
/// sector until they are pasted.
[[nodiscard]] Map copySelection(const MapIndex& index, const Selection& selection);

/// Returns the bounding box of the map's vertices and things.
[[nodiscard]] Box2 boundsOf(const Map& clipboard);

} // namespace wadwright
