#pragma once

// The line specials that the Make Door, Lift, Teleporter and Exit tools use, chosen for the map's format and game.

#include "core/edit/document/transaction.h"
#include "core/game/game_tables.h"
#include "core/game/player.h"

namespace wadwright {

struct SpecialPreset {
    int special = 0;
    std::array<int, 5> args{}; ///< The first argument is reserved for the tag.
    LineSpecial::Trigger trigger = LineSpecial::Trigger::Switch;
    bool repeats = true;
    bool usesThingId = false; ///< If true, the tag is the destination thing's id (TID) instead of a sector tag.
};

/// Returns the locks that `doorPreset` supports. Each lock's `anyOf` lists the thing types of its keys.
[[nodiscard]] std::vector<LockType> doorLocks(const GameTables& tables);

/// Returns a manual door that opens on Use, waits and closes. `lock` is 0, or the number of one of `doorLocks`.
[[nodiscard]] SpecialPreset doorPreset(const Map& map, int lock = 0);
/// Returns a lift (lower to the lowest floor, wait, raise). Here and in `exitPreset`, `trigger` must be `Switch` or
/// `Walk`.
[[nodiscard]] SpecialPreset liftPreset(const Map& map, Game game, LineSpecial::Trigger trigger);
/// Returns a teleporter that is triggered by crossing the line from the front. It leads to a thing of type
/// `teleportDestinationType`.
[[nodiscard]] SpecialPreset teleporterPreset(const Map& map);
/// Returns a level exit. In Hexen, it leads to the map with the next number.
[[nodiscard]] SpecialPreset exitPreset(const Map& map, Game game, LineSpecial::Trigger trigger);

/// Sets the line's special, tag and activation as one undo step, in the fields that the map's format uses for them.
Result<> setLineSpecial(Document& document, LinedefId line, const SpecialPreset& preset, int tag = 0);

} // namespace wadwright
