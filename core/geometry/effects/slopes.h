#pragma once

#include "core/geometry/effects/line_effect.h"
#include "core/geometry/effects/tag_search.h"
#include "core/geometry/plane.h"
#include "core/geometry/sectors/sector_geometry.h"

namespace wadwright {

[[nodiscard]] bool isSlopeThing(const Thing& thing);
[[nodiscard]] bool hasPlaneEquation(const Sector& sector);
[[nodiscard]] bool hasHeight(const Vertex& vertex);

/// Returns the floor and ceiling slopes of each sloped sector. They are applied in ZDoom's order: plane equations,
/// Plane_Align, slope things, vertex heights, Plane_Copy. On entry, `dependencies` lists the linedefs and things that
/// have effects. Every other element that is read is appended to it.
[[nodiscard]] std::map<SectorId, std::array<Slope, 2>> readSlopes(const Map& map, const SectorGeometry& geometry,
                                                                  TagSearch& tags, ChangeSet& dependencies);

} // namespace wadwright
