#pragma once

// The areas into which lines divide the plane, found from their places alone, whatever their sidedefs say.

#include "core/edit/map_index.h"

#include <deque>
#include <map>
#include <span>

namespace wadwright {

/// The sides that one passes on walking along a face's border with the face on the right.
struct Loop {
    std::size_t number = 0; ///< In the order of tracing.
    std::vector<LineSide> sides;
    /// Positive for the outline of a face. An island in a face has none, or a negative one.
    double area = 0;
    Box2 bounds;
    /// False where lines that overlap keep the walk from coming back.
    bool whole = true;
};

/// Traces loops on demand, each at the cost of its length. No line may be moved, added, removed or turned meanwhile.
class Faces {
public:
    explicit Faces(const MapIndex& index) : m_index(index) {}

    /// A line needs two ends, in different places, to be on a loop.
    [[nodiscard]] bool canTrace(LinedefId line) const;
    [[nodiscard]] const Loop& loopOf(LineSide side);

    /// The outline of the face that the side looks into. Null for the endless face around everything.
    [[nodiscard]] const Loop* outlineOf(LineSide side);
    /// The side that is seen from an island's west end. It looks into the same face.
    [[nodiscard]] std::optional<LineSide> sideWestOf(const Loop& island) const;
    /// The sides that look into a face, on its outline and on its islands, and whose sidedefs say `space`.
    [[nodiscard]] std::vector<LineSide> sidesOf(const Loop& outline, Space space);
    /// Closer to the outline than to any other line.
    [[nodiscard]] glm::dvec2 pointIn(const Loop& outline) const;

private:
    [[nodiscard]] LineSide after(LineSide side) const;
    void addLoop(std::span<const LineSide> sides, bool whole);

    const MapIndex& m_index;
    std::deque<Loop> m_loops;
    std::map<LineSide, const Loop*> m_loopOf;
    std::map<const Loop*, const Loop*> m_outlineOf;
};

/// A hair to the right of the edge's middle.
[[nodiscard]] glm::dvec2 pointBeside(const Edge& edge);
/// What an edge adds to the number of times that a closed path goes clockwise around the point.
[[nodiscard]] int windingOf(const Edge& edge, glm::dvec2 point);
[[nodiscard]] int windingOf(std::span<const Edge> edges, glm::dvec2 point);

} // namespace wadwright
