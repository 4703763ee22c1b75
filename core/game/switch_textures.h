#pragma once

#include "core/game/port.h"

#include <string>
#include <vector>

namespace wadwright {

/// The switch textures that a game's own program looks up as it starts, and cannot do without.
[[nodiscard]] std::vector<std::string> switchTexturesOf(Game game, bool isDoom2);

} // namespace wadwright
