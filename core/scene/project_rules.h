#pragma once

#include "core/check/check_map.h"
#include "core/game/target_engine.h"
#include "core/scene/project.h"

namespace wadwright {

/// For a map among the open files. `stored` is where it was last saved, if anywhere. Unless the port has been chosen,
/// it is the first that has all that the map and the files use.
[[nodiscard]] Rules rulesFor(const std::shared_ptr<const Project>& project, const Map& map,
                             const std::optional<MapEntry>& stored);

/// The port that was chosen for the project, or else the one that the map and the files around it call for.
[[nodiscard]] TargetEngine targetFor(const std::shared_ptr<const Project>& project, const Map& map,
                                     const std::optional<MapEntry>& stored);

} // namespace wadwright
