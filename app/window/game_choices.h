#pragma once

// The game and port that the user has chosen for each file, in an INI file of the user's.

#include "core/scene/project.h"

class QWidget;

namespace wadwright {

/// With the choice for the last of its files that has one.
[[nodiscard]] OpenRequest withRememberedGame(OpenRequest request);

/// For the open file that holds the map, or for the last one if the map is in none.
[[nodiscard]] Result<> rememberGame(const Project& project, const std::optional<MapEntry>& stored,
                                    const GameChoice& choice);

/// It does not block. `game` and `port` are those in force.
void askForGameAndPort(QWidget& parent, const GameChoice& choice, Game game, std::optional<Port> port,
                       std::function<void(const GameChoice&)> chosen);

} // namespace wadwright
