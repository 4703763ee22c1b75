#pragma once

#include "core/check/check_map.h"
#include "core/scene/project_target.h"

namespace wadwright {

/// For a map among the open files. `stored` is where it was last saved, if anywhere.
[[nodiscard]] Rules rulesFor(const Project& project, const TargetEngine& target, const std::optional<MapEntry>& stored);

/// The same, for the target that `targetFor` gives.
[[nodiscard]] Rules rulesFor(const std::shared_ptr<const Project>& project, const Map& map,
                             const std::optional<MapEntry>& stored);

} // namespace wadwright
