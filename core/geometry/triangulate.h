#pragma once

// Triangulates the area inside a set of edges with one sweep from south to north. The edges need no order, and no
// loops are traced, so holes, islands and corners that touch are no special cases. Every corner of the outline is a
// corner of the triangles along it, which keeps floors and walls free of cracks. O(n k) for n edges of which k
// cross one sweep line.

#include "core/geometry/plane_math.h"

#include <cstdint>
#include <span>
#include <vector>

namespace wadwright {

struct FlatMesh {
    std::vector<glm::dvec2> vertices;
    std::vector<std::uint32_t> indices; ///< Counter-clockwise triangles.

    [[nodiscard]] double area() const;
    /// The outline counts as inside.
    [[nodiscard]] bool contains(glm::dvec2 point) const;
};

enum class FillRule {
    RightSide, ///< Inside is on the edges' right. Each corner must have as many edges in as out.
    EvenOdd,   ///< Direction is ignored. Each corner must have an even number of edges.
};

/// Edges may overlap and cross.
[[nodiscard]] FlatMesh triangulate(std::span<const Edge> edges, FillRule rule);

} // namespace wadwright
