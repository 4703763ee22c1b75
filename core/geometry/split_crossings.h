#pragma once

#include "core/geometry/plane_math.h"

#include <span>
#include <vector>

namespace wadwright {

/// The same edges, each cut where it crosses another. Edges that only touch or overlap stay whole. A tangle with
/// many more crossings than edges is no sector that anyone drew, and is cut only in part.
[[nodiscard]] std::vector<Edge> splitCrossings(std::span<const Edge> edges);

} // namespace wadwright
