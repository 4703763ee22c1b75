#pragma once

#include "core/base/error.h"
#include "core/map/map.h"

namespace wadwright {

/// Puts a part of a map, from `copySelection`, on the system clipboard in two forms. Other programs get UDMF text.
/// Wadwright reads its own form, which also keeps what UDMF cannot say, such as a binary map's unknown flag bits.
void putOnClipboard(const Map& copied);

/// Returns what Wadwright has copied, in this process or another, or else reads the clipboard's text as UDMF.
[[nodiscard]] Result<Map> mapFromClipboard();

} // namespace wadwright
