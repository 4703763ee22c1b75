#pragma once

#include "core/check/check_map.h"
#include "core/project/project_target.h"

namespace wadwright {

/// Builds the rules for checking one of the project's maps. `stored` is the map as it was last saved, if it has been
/// saved.
[[nodiscard]] CheckRules rulesFor(const Project& project, const TargetEngine& target,
                                  const std::optional<MapEntry>& stored);

/// Builds the rules for the target engine that `targetFor` returns.
[[nodiscard]] CheckRules rulesFor(const std::shared_ptr<const Project>& project, const Map& map,
                                  const std::optional<MapEntry>& stored);

} // namespace wadwright
