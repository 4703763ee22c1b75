#pragma once

#include "core/game/game_tables.h"
#include "core/map/map.h"

#include <optional>

namespace wadwright {

/// Looks up a Doom-format special in the tables, or decodes it from its bits if it is a Boom generalised special.
[[nodiscard]] std::optional<LineSpecial> lineSpecial(const GameTables& tables, int number);

/// Returns what a linedef does, in any map format. The result includes its tag and, for an action special, its
/// arguments and activation. Returns nothing if the linedef has no special or an unknown one.
[[nodiscard]] std::optional<LineSpecial> lineSpecial(const GameTables& tables, const Map& map, const Linedef& line);

/// Some specials that raise a ceiling also lower the floor. Returns that second move, or nothing. `special` is the
/// line's own special, and `hadEffect` says whether it has just started a ceiling.
[[nodiscard]] std::optional<LineSpecial> floorMoveAfter(const LineSpecial& special, bool hadEffect, const Map& map,
                                                        const Linedef& line);

} // namespace wadwright
