#pragma once

#include "core/geometry/sectors/sector_geometry.h"

namespace wadwright {

/// Returns a copy of `thing` at `position`, standing on the solid 3D floor below `pickedPoint`, or on the sector's
/// floor if there is none. A thing that `hangs` is placed under the 3D floor above instead. The copy keeps the distance
/// that the original has from the surface that supports it.
[[nodiscard]] Thing placedAmong3dFloors(const Map& map, const SectorGeometry& geometry, Thing thing, bool hangs,
                                        glm::dvec3 pickedPoint, glm::dvec2 position);

} // namespace wadwright
