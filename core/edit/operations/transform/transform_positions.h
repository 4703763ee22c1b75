#pragma once

#include "core/base/error.h"
#include "core/edit/operations/transform/transform.h"

#include <map>

namespace wadwright {

/// The new positions of vertices and things after a transform, rounded for the map format.
struct TransformedPositions {
    std::map<VertexId, glm::dvec2> vertices;
    std::map<ThingId, glm::dvec2> things;
    /// This is true if rounding did not change the vertices' positions relative to each other.
    bool rigid = true;
};

/// All the given elements must exist in `map`. Fails if a new position is out of range for `format`, or if the
/// transform scales the selection to zero area.
[[nodiscard]] Result<TransformedPositions> transformPositions(MapFormat format, const Map& map,
                                                              const std::vector<VertexId>& vertices,
                                                              const std::vector<ThingId>& things,
                                                              const Transform& transform);

} // namespace wadwright
