#pragma once

// Finds the targets of specials and the keys that they require, in any map format.

#include "core/game/game_tables.h"
#include "core/map/tags.h"

namespace wadwright {

/// The tags and ids that a special acts on. None of the lists contains 0.
struct LineTargets {
    std::vector<int> sectorTags;
    std::vector<int> thingIds;
    std::vector<int> lineIds;
    bool backSector = false;
};

/// The result is empty if there is no special, if it is unknown, or if it acts on its own linedef or on the whole
/// level.
[[nodiscard]] LineTargets targetsOf(const GameTables& tables, const Map& map, const Linedef& line);
[[nodiscard]] LineTargets targetsOf(const GameTables& tables, const Thing& thing);

/// Returns whether a Doom-format special does nothing without a tag.
[[nodiscard]] bool needsTag(const LineSpecial& special);

/// Returns the lock's number in `GameTables::locks`, or 0 if the linedef needs no key.
[[nodiscard]] int lockOf(const GameTables& tables, const Map& map, const Linedef& line);

} // namespace wadwright
