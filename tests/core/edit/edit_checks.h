#pragma once

// These helpers check a map's consistency after an edit, and shorten the drawing and queries in the editing tests.

#include "core/edit/document/document.h"
#include "core/edit/selection/selection.h"
#include "core/geometry/sectors/sector_shape.h"

namespace wadwright::test {

/// Returns whether both maps have the same elements with the same ids.
[[nodiscard]] bool sameElements(const Map& a, const Map& b);
/// Returns whether the document's index gives the same answers as a newly built index.
[[nodiscard]] bool indexIsUpToDate(const Document& document);

/// Returns the sectors whose SectorShape has `flag` set to false, such as the sectors that the renderer sees as
/// unclosed.
[[nodiscard]] std::vector<SectorId> sectorsWithoutShapeFlag(const Map& map, bool SectorShape::* flag);

/// Describes the first error in the map. Returns an empty string if every sector is valid, every reference resolves,
/// nothing is unused, no lines cross or overlap, and each line's flags and middle texture agree with its sides.
[[nodiscard]] std::string firstMapError(const Map& map);

/// Extends Document with shorthand functions for drawing and for queries. They throw if an edit is refused.
class TestDocument : public Document {
public:
    explicit TestDocument(Map map = {}) : Document(std::move(map)) {}

    Selection drawShape(const std::vector<glm::dvec2>& points);
    Selection drawOpenLines(const std::vector<glm::dvec2>& points);
    /// Draws a rectangle and returns the first sector that it creates.
    SectorId box(glm::dvec2 low, glm::dvec2 high);

    [[nodiscard]] SectorOrVoid sectorAt(glm::dvec2 point) const { return index().sectorAt(point); }
    /// Returns the area of the sector at the point, or 0 in the void.
    [[nodiscard]] double areaAt(glm::dvec2 point) const;
    [[nodiscard]] VertexId vertex(glm::dvec2 point) const { return index().nearestVertex(point).value(); }
    [[nodiscard]] LinedefId line(glm::dvec2 point) const { return index().nearestLine(point).value(); }
    /// Returns the side of the nearest line that faces the point.
    [[nodiscard]] LineSide side(glm::dvec2 point) const;
    /// Returns the upper, middle and lower textures of that side, separated by spaces.
    [[nodiscard]] std::string textures(glm::dvec2 point) const;
    /// Returns the numbers of vertices, linedefs and sectors, separated by spaces. If the map has an error, it returns
    /// the error instead.
    [[nodiscard]] std::string counts() const;
};

} // namespace wadwright::test
