#pragma once

// Triangulates the area inside a set of edges with a single sweep from south to north. The edges can be in any order
// and no loops are traced, so holes, islands and touching corners need no special handling. Every outline vertex is a
// vertex of the triangles next to it, which prevents cracks between floors and walls. The cost is O(n k) for n edges,
// where k of them cross one sweep line.

#include "core/geometry/math_2d.h"

#include <cstdint>
#include <span>
#include <vector>

namespace wadwright {

struct FlatMesh {
    std::vector<glm::dvec2> vertices;
    std::vector<std::uint32_t> indices; ///< The triangles are counter-clockwise.

    [[nodiscard]] double area() const;
    /// A point on the outline counts as inside.
    [[nodiscard]] bool contains(glm::dvec2 point) const;
};

enum class FillRule {
    RightSide, ///< The interior is right of each edge. As many edges must end at each vertex as start there.
    EvenOdd,   ///< Edge direction is ignored. Each vertex must have an even number of edges.
};

/// Edges may overlap and cross.
[[nodiscard]] FlatMesh triangulate(std::span<const Edge> edges, FillRule rule);

} // namespace wadwright
