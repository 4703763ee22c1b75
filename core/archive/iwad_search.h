#pragma once

#include "core/archive/wad.h"
#include "core/game/port.h"

#include <QStringList>

#include <string_view>

namespace wadwright {

/// Returns the folders that are searched for IWADs: DOOMWADDIR, DOOMWADPATH, the system's games folders, and then
/// Steam's libraries.
[[nodiscard]] QStringList iwadFolders();

/// Returns the game's IWADs, best match first. Each entry of `searchPaths` is a folder, or an IWAD with any name that
/// the user has chosen. Earlier places come first. For Doom, the IWADs whose maps are named like `mapName` (ExMy for
/// Doom, anything else for Doom II) come before all others. A chosen IWAD comes first, unless its file name shows that
/// it is for the other of those two games.
[[nodiscard]] QStringList findIwads(const QStringList& searchPaths, std::string_view mapName = {},
                                    Game game = Game::Doom);

/// Detects the game by lumps that only that game's IWAD has.
[[nodiscard]] Game gameOfIwad(const Wad& iwad);

/// Returns the subfolders of `filter/` that GZDoom applies for a game and its IWAD, from the most general to the most
/// specific. `iwad` may be null.
[[nodiscard]] QStringList filtersFor(Game game, const Wad* iwad, const QString& autoname = {});

/// Returns whether the name has the form ExMy.
[[nodiscard]] bool isEpisodicName(std::string_view mapName);

} // namespace wadwright
