#pragma once

// Describes things and specials for the matcher, with their numbers, categories, activations and aliases.

#include "core/game/game_tables.h"
#include "core/search/matcher.h"

namespace wadwright {

[[nodiscard]] SearchEntry searchEntryOf(Game game, const ThingType& thing);
[[nodiscard]] SearchEntry searchEntryOf(Game game, const LineSpecial& special);
[[nodiscard]] SearchEntry searchEntryOf(Game game, const ActionSpecial& action);
[[nodiscard]] SearchEntry searchEntryOf(Game game, const SectorSpecial& special);

} // namespace wadwright
