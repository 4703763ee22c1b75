#include "core/sim/actors/thing_placement.h"

#include "core/geometry/effects/level_effects.h"

namespace wadwright {

ThingPlacement placedInSector(ThingPlacement placement, const SectorGeometry& geometry) {
    placement.sector = geometry.sectorAt(placement.position);
    placement.slope =
        placement.sector
            ? geometry.effects().of(*placement.sector).slopes[placement.hangs ? 1 : 0].at(placement.position)
            : 0;
    return placement;
}

} // namespace wadwright
