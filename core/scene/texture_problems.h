#pragma once

#include "core/check/check_map.h"
#include "core/scene/project.h"

namespace wadwright {

/// Gives the rules their view of the open files' pictures, and adds the faults of the texture lists at which the target
/// stops whether a map uses the texture or not. `mapName` decides the sky, and may be empty.
void addTextureRules(Rules& rules, const Project& project, const std::string& mapName);

} // namespace wadwright
