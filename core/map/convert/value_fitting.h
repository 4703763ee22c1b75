#pragma once

// The last steps of a conversion, which make each value fit the map's new format.

#include "core/map/convert/conversion.h"

namespace wadwright {

/// In a binary map, drops the remaining UDMF fields and blocks, and the specials, ids and arguments that are too large.
void fitSpecialsAndIds(Map& map, Losses& losses);
/// Rounds the positions in a binary map to whole units.
void roundPositions(Map& map, Losses& losses);
/// Makes heights, offsets, light levels and texture names fit the format. A name that is too long is replaced with one
/// of `fallbacks`, or truncated if there are none.
void fitHeightsAndTextures(Map& map, const std::optional<FallbackTextures>& fallbacks, Losses& losses);
/// Returns an error if the map has too many elements for its format, or a coordinate that is out of range.
[[nodiscard]] Result<> checkSize(const Map& map);

} // namespace wadwright
