#pragma once

#include "core/base/error.h"
#include "core/map/map.h"

namespace wadwright {

/// Returns the map as a TEXTMAP lump. An error names an element that could not be read back.
///
/// `original` is the text that the map was read from, if any. It is changed as little as possible: unchanged blocks
/// keep their text, all blocks keep their order, and new blocks come last.
[[nodiscard]] Result<std::string> writeUdmfMap(const Map& map, std::string_view original = {});

} // namespace wadwright
