#pragma once

#include "core/geometry/surface_builder.h"

namespace wadwright {

/// Appends a side's lower, middle, upper and sky wall. Those that it does not have are undrawable.
void addWalls(const Map& map, const Side& side, std::uint32_t place, SurfaceContext& context,
              std::vector<Surface>& surfaces);

} // namespace wadwright
