#pragma once

#include "core/geometry/surfaces/texture_mapping.h"

namespace wadwright {

/// Appends a sector's floor and ceiling, and the floor and ceiling of its self-referencing area. Any of these four that
/// does not exist is appended as an empty surface. The flats of deep water and 3D floors follow.
void addFlats(const SurfaceSource& source, SectorId sector, std::vector<Surface>& surfaces);

} // namespace wadwright
