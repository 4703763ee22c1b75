#pragma once

#include "core/check/check_map.h"
#include "core/project/project.h"

namespace wadwright {

/// Adds texture and lump look-up in the open files to `rules`. It also adds the errors in the texture lists that stop
/// the target engine even if no map uses the texture. `mapName` selects the sky, and may be empty.
void addTextureRules(CheckRules& rules, const Project& project, const std::string& mapName);

} // namespace wadwright
