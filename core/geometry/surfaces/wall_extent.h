#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace wadwright {

/// A straight edge along a wall. x is its height at the wall's start, and y its height at the wall's end.
using WallEdge = glm::dvec2;

/// The part of a wall that lies above some edges and below others. It is always convex, and is a quad unless the edges
/// cross.
class WallExtent {
public:
    WallExtent(WallEdge bottom, WallEdge top) : m_bottom(bottom), m_top(top) {}

    WallExtent& above(WallEdge edge);
    WallExtent& below(WallEdge edge);

    [[nodiscard]] bool isEmpty() const;
    /// Returns whether the extent is the quad between `bottom` and `top`, which may have zero height.
    [[nodiscard]] bool isQuad() const;
    [[nodiscard]] WallEdge bottom() const { return m_bottom; }
    [[nodiscard]] WallEdge top() const;
    /// Returns the corners in counter-clockwise order, or none if the extent is empty. x is the fraction along the
    /// wall, from 0 to 1, and y is the height.
    [[nodiscard]] std::vector<glm::dvec2> corners() const;

private:
    struct Cut {
        WallEdge edge;
        double keptSide = 1; ///< 1 keeps the part above the edge, and -1 the part below it.
    };

    WallEdge m_bottom;
    WallEdge m_top;
    std::vector<Cut> m_cuts; ///< The clipping edges that cross the bottom or the top.
};

} // namespace wadwright
