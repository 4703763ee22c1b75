#pragma once

#include "core/geometry/surfaces/texture_mapping.h"

namespace wadwright {

/// Appends a side's lower, middle, upper and sky walls. Any of these four that does not exist is appended as an empty
/// surface. The walls of deep water and 3D floors follow.
void addWalls(const SurfaceSource& source, const Side& side, std::uint32_t sortKey, std::vector<Surface>& surfaces);

} // namespace wadwright
