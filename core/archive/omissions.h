#pragma once

// What a map may hold while it is edited, but its file cannot.

#include "core/map/map.h"

namespace wadwright {

/// Takes out of `map` the lines drawn in the void, which have no sides until they close an area and crash the original
/// game. Those that `stored`, the map in the file, already has are kept. Returns a sentence on those lines, and one on
/// the loose vertices that a binary format will leave out.
[[nodiscard]] std::vector<std::string> leaveOutUnwritable(Map& map, const Map& stored);

} // namespace wadwright
