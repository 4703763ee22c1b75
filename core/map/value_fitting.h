#pragma once

// The last steps of a conversion, which make each value fit the format that the map now has.

#include "core/map/conversion.h"

namespace wadwright {

/// For a binary map: drops the fields and blocks that are left, and the specials, ids and arguments that are too large.
void fitCodes(Map& map, Losses& losses);
/// To whole units, in a binary map.
void roundPositions(Map& map, Losses& losses);
/// Heights, offsets, light levels and texture names. Without `standIns`, a name that is too long is cut short.
void fitMeasures(Map& map, const std::optional<StandInTextures>& standIns, Losses& losses);
/// Refuses a map that has too many elements, or one that lies too far out.
[[nodiscard]] Result<> checkSize(const Map& map);

} // namespace wadwright
