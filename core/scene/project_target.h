#pragma once

#include "core/game/target_engine.h"
#include "core/scene/project.h"

namespace wadwright {

/// With the port that was chosen for the project, or else the one that the map and the files around it call for.
/// `stored` is where the map was last saved, if anywhere.
[[nodiscard]] TargetEngine targetFor(const std::shared_ptr<const Project>& project, const Map& map,
                                     const std::optional<MapEntry>& stored);

} // namespace wadwright
