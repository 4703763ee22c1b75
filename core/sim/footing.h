#pragma once

#include "core/map/map.h"

#include <glm/vec3.hpp>

namespace wadwright {

/// Where a thing is, told by its sector's floor or ceiling, so that it rides with them.
struct Footing {
    glm::dvec2 position{};
    std::optional<SectorId> sector; ///< None in the void.
    double rise = 0;                ///< Of its feet above the floor, or above the ceiling if it hangs.
    bool hangs = false;

    [[nodiscard]] glm::vec3 feet(const Map& map) const {
        if (!sector)
            return {position, rise};
        return {position, rise + (hangs ? map.sectors[*sector].ceilingHeight : map.sectors[*sector].floorHeight)};
    }

    [[nodiscard]] int light(const Map& map) const { return sector ? map.sectors[*sector].light : 255; }
};

} // namespace wadwright
