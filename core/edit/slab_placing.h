#pragma once

#include "core/geometry/floor_plan.h"

namespace wadwright {

/// A copy of `model` at `position`, on the solid 3D floor that lies under the point `aimed`, or else on the sector's
/// floor. One that `hangs` goes under the 3D floor above. It keeps the distance that the model has from its own floor.
[[nodiscard]] Thing placedAmongSlabs(const Map& map, const FloorPlan& plan, Thing model, bool hangs, glm::dvec3 aimed,
                                     glm::dvec2 position);

} // namespace wadwright
