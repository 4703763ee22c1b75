#pragma once

// The heights that walls, visibility and picking must agree on.

#include "core/base/box.h"
#include "core/map/topology.h"

namespace wadwright {

/// Sky is drawn as a lid at this height, above any level, on walls that rise to it. At a sky sector's own ceiling
/// height it would cut off the taller buildings behind.
inline constexpr double skyHeight = 40960;

[[nodiscard]] inline bool isSky(const Map& map, NameId flat) {
    const std::string& name = map.names.key(flat);
    return name == "F_SKY1" || name == "F_SKY";
}

/// Whether nothing can be seen through a side, as the game decides it.
[[nodiscard]] bool isShut(const Map& map, const Side& side);

/// Around all of a sector's surfaces, given its bounds from above.
[[nodiscard]] Box3 spaceOf(const Map& map, SectorId sector, const Box2& bounds);

} // namespace wadwright
