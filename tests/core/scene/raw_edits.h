#pragma once

#include "core/edit/document/undo_step.h"

#include <random>

namespace wadwright::test {

/// Changes, adds and removes a few neighbouring elements without keeping the map valid, and returns the step that
/// undoes that. The map must have a vertex, a linedef, a sidedef and a sector, though they may be removed ones.
[[nodiscard]] UndoStep applyRandomRawEdit(Map& map, std::mt19937& random);

} // namespace wadwright::test
