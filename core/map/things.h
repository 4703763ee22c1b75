#pragma once

#include "core/game/player.h"
#include "core/map/map.h"

namespace wadwright {

/// Returns a new thing that appears on all skill levels and in all game modes.
[[nodiscard]] Thing thingOfType(int type, glm::dvec2 position, int angle = 0);

/// Returns the start where player 1 begins a new game. If there are several, the last one counts and the others spawn
/// voodoo dolls. A start whose first argument is set is for arriving from another map of a hub, and counts only if
/// there is no other.
[[nodiscard]] std::optional<ThingId> playerStartOf(const Map& map);

} // namespace wadwright
