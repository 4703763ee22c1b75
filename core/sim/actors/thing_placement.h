#pragma once

#include "core/map/map.h"

#include <glm/vec3.hpp>

namespace wadwright {

/// A thing's position. Its height is relative to its sector's floor or ceiling, so that the thing moves with them.
struct ThingPlacement {
    glm::dvec2 position{};
    std::optional<SectorId> sector; ///< It is empty if the thing is in the void.
    /// The height of the thing's feet above the floor, or relative to the ceiling if it hangs.
    double heightOffset = 0;
    bool hangs = false;
    double slope = 0; ///< How far a slope raises that floor or ceiling above its nominal height at this position.

    [[nodiscard]] glm::vec3 feet(const Map& map) const {
        if (!sector)
            return {position, heightOffset};
        return {position,
                heightOffset + slope + (hangs ? map.sectors[*sector].ceilingHeight : map.sectors[*sector].floorHeight)};
    }
};

class SectorGeometry;

/// Returns a copy with the sector and the slope offset set from its position.
[[nodiscard]] ThingPlacement placedInSector(ThingPlacement placement, const SectorGeometry& geometry);

} // namespace wadwright
