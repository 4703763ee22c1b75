#pragma once

#include "core/project/project.h"

class QWidget;

namespace wadwright {

/// Opens the Game and Port dialog without blocking. `game` and `port` are the ones currently in use.
void askForGameAndPort(QWidget& parent, const GameChoice& choice, Game game, std::optional<Port> port,
                       std::function<void(const GameChoice&)> chosen);

} // namespace wadwright
