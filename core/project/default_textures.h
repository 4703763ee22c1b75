#pragma once

#include "core/edit/document/edit_defaults.h"
#include "core/project/project.h"

namespace wadwright {

/// Returns the default textures for the project's game and this style of map name (E1M1 or MAP01). If the open files
/// lack some of them but have all textures of another set, it returns that set.
[[nodiscard]] const DefaultTextures& defaultTexturesFor(const Project& project, std::string_view mapName);
[[nodiscard]] EditDefaults editDefaultsFor(const Project& project, std::string_view mapName);

} // namespace wadwright
