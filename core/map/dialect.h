#pragma once

// What a map's numbers mean, beyond how its format stores them.

#include "core/map/map.h"

namespace wadwright {

/// Those in which maps are made, and to which they are converted.
inline constexpr std::array<std::string_view, 5> udmfNamespaces{"doom", "heretic", "hexen", "zdoom", "dsda"};

[[nodiscard]] Dialect dialectOf(const Map& map);
[[nodiscard]] Map emptyMap(std::string name, const Dialect& dialect);
/// As in "the Hexen format" or "UDMF (zdoom)".
[[nodiscard]] std::string describe(const Dialect& dialect);

/// In lower case. Empty for a binary map, and for a UDMF map that names none.
[[nodiscard]] std::string namespaceOf(const Map& map);

[[nodiscard]] bool hasHexenSpecials(const Map& map);

/// As flags and scripts spell them, in the order of MapFormat.
inline constexpr std::array<std::string_view, 3> formatWords{"doom", "hexen", "udmf"};

} // namespace wadwright
