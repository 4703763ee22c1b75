#pragma once

#include "core/game/target_engine.h"
#include "core/project/project.h"

#include <set>

namespace wadwright {

/// Returns the target engine for a map. Its port is the one chosen for the project, or else is guessed from the map and
/// the other open files. `stored` is the map as it was last saved, if it has been saved.
[[nodiscard]] TargetEngine targetFor(const std::shared_ptr<const Project>& project, const Map& map,
                                     const std::optional<MapEntry>& stored);

/// Returns the target together with the thing types and texture names that the project's files provide. A document
/// needs these to refuse an edit that uses one that is missing.
[[nodiscard]] TargetEngine withResourcesOf(const Project& project, const TargetEngine& target);

/// Returns the thing types that the project's files define for the target's port.
[[nodiscard]] std::set<int> customThingsFor(const Project& project, const TargetEngine& target);

/// Returns the game's own thing types that the target's port lacks because a DeHackEd patch has renumbered them.
[[nodiscard]] std::set<int> removedThingsFor(const Project& project, const TargetEngine& target);

/// Returns the Doom II thing types whose sprites are in no open file.
[[nodiscard]] std::set<int> typesWithoutSprites(const Project& project);

} // namespace wadwright
