#pragma once

#include "core/game/target_engine.h"
#include "core/project/project.h"

namespace wadwright {

/// Returns the target engine for a map. Its port is the one chosen for the project, or else is guessed from the map and
/// the other open files. `stored` is the map as it was last saved, if it has been saved.
[[nodiscard]] TargetEngine targetFor(const std::shared_ptr<const Project>& project, const Map& map,
                                     const std::optional<MapEntry>& stored);

} // namespace wadwright
