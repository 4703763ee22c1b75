#pragma once

#include "core/edit/faces.h"
#include "core/edit/stitcher.h"

namespace wadwright {

/// Makes sectors of the faces that drawn lines have cut off, after `settleSectors`, and returns them. `shape` is the
/// drawn path if that is closed, and else empty.
std::vector<SectorId> divideFaces(Remodelling& remodelling, const Stitcher& stitcher, Faces& faces,
                                  std::span<const Edge> shape);

} // namespace wadwright
