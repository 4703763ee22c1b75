#pragma once

#include "core/edit/selection.h"

namespace wadwright {

/// A clipping: a map of its own, in the same format and place, of the selected things and sectors, and of
/// the lines that are selected or have both ends selected. Every area that those lines enclose keeps its sector. The
/// sidedefs that look out of the clipping have none, until it is pasted.
[[nodiscard]] Map copySelection(const MapIndex& index, const Selection& selection);

/// Around the vertices and things.
[[nodiscard]] Box2 boundsOf(const Map& clipping);

} // namespace wadwright
