#pragma once

#include "core/archive/wad.h"
#include "core/game/port.h"

#include <QStringList>

#include <string_view>

namespace wadwright {

/// Where IWADs are looked for: DOOMWADDIR, DOOMWADPATH, the system's games folders, then Steam's libraries.
[[nodiscard]] QStringList iwadFolders();

/// The known IWADs of the game, the likeliest first: those of earlier places, and for Doom those whose maps are named
/// like `mapName` (ExMy, or anything else for Doom II's) before all others. A place is a folder, or an IWAD of any name
/// that the user has chosen, which comes first unless its name is that of Doom's other kind.
[[nodiscard]] QStringList findIwads(const QStringList& places, std::string_view mapName = {}, Game game = Game::Doom);

/// By lumps that only that game's IWAD has.
[[nodiscard]] Game gameOfIwad(const Wad& iwad);

/// Whether the name has the form ExMy.
[[nodiscard]] bool isEpisodicName(std::string_view mapName);

} // namespace wadwright
