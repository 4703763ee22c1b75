#pragma once

#include "core/edit/stitching/faces.h"
#include "core/edit/stitching/stitcher.h"

namespace wadwright {

/// Creates a sector for each face that the drawn lines have split off or enclosed, and returns the new sectors. Call it
/// after `assignSectors`. `shape` is the drawn path if the path is closed, and empty otherwise.
std::vector<SectorId> createSectorsFromFaces(SectorAssignment& assignment, const Stitcher& stitcher, FaceFinder& faces,
                                             std::span<const Edge> shape);

} // namespace wadwright
