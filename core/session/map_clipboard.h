#pragma once

#include "core/base/error.h"
#include "core/game/game_tables.h"
#include "core/map/convert/conversion.h"

namespace wadwright {

/// Puts a part of a map, from `copySelection`, on the system clipboard in two forms. Other programs get UDMF text.
/// Wadwright reads its own form, which also keeps what UDMF cannot say, such as a binary map's unknown flag bits.
void putOnClipboard(const Map& copied, Game game);

/// Returns what Wadwright has copied, in this process or another, or else reads the clipboard's text as UDMF.
/// A copy from another game loses the things and specials whose numbers mean something else in `tables`.
[[nodiscard]] Result<Conversion> mapFromClipboard(const GameTables& tables);

} // namespace wadwright
