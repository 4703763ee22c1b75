#pragma once

#include "core/geometry/math_2d.h"

#include <span>
#include <vector>

namespace wadwright {

/// Returns the edges, each split wherever it crosses another. Edges that only touch or overlap are not split. Input
/// with many more crossings than edges cannot be a real sector, and is only partly split.
[[nodiscard]] std::vector<Edge> splitCrossings(std::span<const Edge> edges);

} // namespace wadwright
