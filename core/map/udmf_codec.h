#pragma once

#include "core/base/error.h"
#include "core/map/map.h"

namespace wadwright {

/// Reads a TEXTMAP lump. Fields and blocks that the model has no member for are kept in its bags.
[[nodiscard]] Result<Map> readUdmfMap(std::string_view text);

} // namespace wadwright
