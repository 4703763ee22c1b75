#pragma once

// Handles the elements that a map may have while it is edited, but that cannot be saved.

#include "core/map/map.h"

namespace wadwright {

/// Removes from `map` the lines drawn in the void. They have no sidedefs until they enclose an area, and they crash the
/// vanilla game. Such lines that already exist in `stored`, the map in the file, are kept. Returns one warning about
/// the removed lines, and one about the unused vertices that a binary format will leave out.
[[nodiscard]] std::vector<std::string> removeUnwritableElements(Map& map, const Map& stored);

} // namespace wadwright
