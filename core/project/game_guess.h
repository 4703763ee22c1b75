#pragma once

#include "core/archive/container.h"
#include "core/game/port.h"

namespace wadwright {

/// Guesses the game from the map's UDMF namespace, or else from which game's flats the map uses most.
[[nodiscard]] Game guessGame(const Map& map);

/// Returns the game of the last IWAD among the files, if there is one.
[[nodiscard]] std::optional<Game> gameOfFiles(std::span<const std::shared_ptr<const Container>> files);

} // namespace wadwright
