#pragma once

// Functions for a map's dialect: its format and UDMF namespace, which decide what its specials and flags mean.

#include "core/map/map.h"

namespace wadwright {

/// The UDMF namespaces that are offered for new maps and for conversion.
inline constexpr std::array<std::string_view, 5> udmfNamespaces{"doom", "heretic", "hexen", "zdoom", "dsda"};

[[nodiscard]] Dialect dialectOf(const Map& map);
[[nodiscard]] Map emptyMap(std::string name, const Dialect& dialect);
/// Returns a name for messages, such as "the Hexen format" or "UDMF (zdoom)".
[[nodiscard]] std::string describe(const Dialect& dialect);

/// Returns the UDMF namespace in lower case. It is empty for a binary map, and for a UDMF map that declares none.
[[nodiscard]] std::string namespaceOf(const Map& map);

[[nodiscard]] bool hasHexenSpecials(const Map& map);

/// The spellings used in command-line flags and scripts, in the order of MapFormat.
inline constexpr std::array<std::string_view, 3> formatKeywords{"doom", "hexen", "udmf"};

} // namespace wadwright
