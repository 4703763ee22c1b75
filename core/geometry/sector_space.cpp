#include "core/geometry/sector_space.h"

#include <algorithm>

namespace wadwright {

bool isShut(const Map& map, const Side& side) {
    if (!side.other)
        return true;
    const Sector& near = map.sectors[side.sector];
    const Sector& far = map.sectors[*side.other];
    // A flat sector between skies is a low wall with sky above it, not a shut door.
    if (isSky(map, near.ceilingTexture) && isSky(map, far.ceilingTexture))
        return far.ceilingHeight <= near.floorHeight || far.floorHeight >= near.ceilingHeight;
    return std::min(near.ceilingHeight, far.ceilingHeight) <= std::max(near.floorHeight, far.floorHeight);
}

Box3 spaceOf(const Map& map, SectorId sector, const Box2& bounds) {
    if (bounds.empty())
        return {};
    const Sector& own = map.sectors[sector];
    const double top = isSky(map, own.ceilingTexture) ? skyHeight : own.ceilingHeight;
    return {glm::vec3(bounds.low, std::min(own.floorHeight, top)),
            glm::vec3(bounds.high, std::max(own.floorHeight, top))};
}

} // namespace wadwright
