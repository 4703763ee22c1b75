#pragma once

// Finds faces, which are the areas into which the lines divide the plane. Faces depend only on the positions of the
// lines, not on the sectors that their sidedefs refer to. A face's outer boundary is its outline, and the boundary of a
// hole in it, such as a pillar, is an island.

#include "core/edit/index/map_index.h"

#include <deque>
#include <map>
#include <span>

namespace wadwright {

/// A boundary of a face: the line sides, in order, that are passed when walking along it with the face on the right.
struct Loop {
    std::size_t number = 0; ///< Loops are numbered in the order in which they were traced.
    std::vector<LineSide> sides;
    /// The signed area is positive for the outline of a face, and zero or negative for an island inside a face.
    double area = 0;
    Box2 bounds;
    /// This is false if overlapping lines prevented the trace from returning to its start.
    bool isComplete = true;
};

/// Traces loops on demand, in time proportional to their length. No line may be moved, added, removed or flipped while
/// this object is in use.
class FaceFinder {
public:
    explicit FaceFinder(const MapIndex& index) : m_index(index) {}

    /// Returns true if the line has two vertices at different positions. Only such lines can be part of a loop.
    [[nodiscard]] bool canTrace(LinedefId line) const;
    [[nodiscard]] const Loop& loopOf(LineSide side);

    /// Returns the outline of the face in front of the side, or null for the unbounded outer face.
    [[nodiscard]] const Loop* outlineOf(LineSide side);
    /// Returns the first side hit by a ray cast west from the island's westernmost vertex. That side borders the face
    /// that surrounds the island.
    [[nodiscard]] std::optional<LineSide> sideWestOf(const Loop& island) const;
    /// Returns the sides on a face's outline and on its islands whose sidedefs refer to `sector`.
    [[nodiscard]] std::vector<LineSide> sidesOf(const Loop& outline, SectorOrVoid sector);
    /// Returns a point inside the face that is closer to the outline than to any other line.
    [[nodiscard]] glm::dvec2 pointIn(const Loop& outline) const;

private:
    /// Returns the side that follows this one in its loop, which is the sharpest right turn at its end.
    [[nodiscard]] LineSide nextSide(LineSide side) const;
    void addLoop(std::span<const LineSide> sides, bool isComplete);

    const MapIndex& m_index;
    std::deque<Loop> m_loops;
    std::map<LineSide, const Loop*> m_loopBySide;
    std::map<const Loop*, const Loop*> m_outlineByIsland;
};

/// Returns a point just to the right of the edge's midpoint.
[[nodiscard]] glm::dvec2 pointBeside(const Edge& edge);
/// Returns the edge's contribution to the clockwise winding number of a closed path around the point.
[[nodiscard]] int windingOf(const Edge& edge, glm::dvec2 point);
[[nodiscard]] int windingOf(std::span<const Edge> edges, glm::dvec2 point);

} // namespace wadwright
