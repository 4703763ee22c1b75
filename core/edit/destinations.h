#pragma once

#include "core/base/error.h"
#include "core/edit/transform.h"

#include <map>

namespace wadwright {

/// Where a transform takes vertices and things.
struct Destinations {
    std::map<VertexId, glm::dvec2> vertices;
    std::map<ThingId, glm::dvec2> things;
    bool rigid = true; ///< Rounding has not changed how the vertices lie to one another.
};

/// The elements are live ones of `map`. Refuses places that `format` cannot hold, and a transform that flattens.
[[nodiscard]] Result<Destinations> destinationsOf(MapFormat format, const Map& map,
                                                  const std::vector<VertexId>& vertices,
                                                  const std::vector<ThingId>& things, const Transform& transform);

} // namespace wadwright
