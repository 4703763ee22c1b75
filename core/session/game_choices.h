#pragma once

// Remembers the game and port that the user has chosen for each file, in an INI file in the user's settings folder.

#include "core/project/project.h"

namespace wadwright {

/// Returns the request with the remembered game and port of the last of its files that has any.
[[nodiscard]] OpenRequest withRememberedGame(OpenRequest request);

/// Stores the choice for the open file that contains the map, or for the last file if the map is not in any file.
[[nodiscard]] Result<> rememberGame(const Project& project, const std::optional<MapEntry>& stored,
                                    const GameChoice& choice);

} // namespace wadwright
