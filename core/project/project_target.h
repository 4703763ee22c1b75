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

/// Returns the Doom II thing types whose sprites are in no open file.
[[nodiscard]] std::set<int> typesWithoutSprites(const Project& project);

} // namespace wadwright
