#pragma once

#include "core/base/error.h"
#include "core/game/game_tables.h"
#include "core/map/map.h"

namespace wadwright {

/// Puts a part of a map, from `copySelection`, on the system clipboard in two forms. Other programs get UDMF text.
/// Wadwright reads its own form, which also keeps what UDMF cannot say, such as a binary map's unknown flag bits.
void putOnClipboard(const Map& copied, Game game);

struct ClipboardMap {
    Map map;
    std::vector<std::string> losses; ///< These list what was left out because it came from another game.
};

/// Returns what Wadwright has copied, in this process or another, or else reads the clipboard's text as UDMF.
/// A copy from another game loses the things and specials whose numbers mean something else in `tables`.
[[nodiscard]] Result<ClipboardMap> mapFromClipboard(const GameTables& tables);

} // namespace wadwright
