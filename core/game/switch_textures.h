#pragma once

#include "core/game/port.h"

#include <string>
#include <vector>

namespace wadwright {

/// Returns the switch textures that the vanilla game looks up at startup and cannot run without.
[[nodiscard]] std::vector<std::string> switchTexturesOf(Game game, bool isDoom2);

} // namespace wadwright
