#pragma once

#include "core/edit/selection/selection.h"

namespace wadwright {

/// The kind of element that the mouse selects.
enum class EditMode { Vertices, Lines, Sectors, Things };

/// Converts a selection to the elements of the given mode: the lines that have both vertices selected, the sectors that
/// have all their lines selected, or the things inside those sectors. Selected things do not convert to geometry.
/// Elements that are already of the mode's kind keep their order.
[[nodiscard]] Selection selectionInMode(const MapIndex& index, const Selection& selection, EditMode mode);

[[nodiscard]] Selection allOf(const Map& map, EditMode mode);
/// Returns the elements of the mode's kind that lie entirely inside the box.
[[nodiscard]] Selection allIn(const MapIndex& index, const Box2& box, EditMode mode);

} // namespace wadwright
