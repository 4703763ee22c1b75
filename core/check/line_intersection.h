#pragma once

#include "core/edit/index/map_index.h"

namespace wadwright {

enum class LineIntersection { None, Crossing, Touching, Overlapping };
/// Classifies how two lines intersect. Sharing only an endpoint counts as None. Touching means that one line ends
/// between the ends of the other.
[[nodiscard]] LineIntersection classifyIntersection(const Edge& a, const Edge& b);

} // namespace wadwright
