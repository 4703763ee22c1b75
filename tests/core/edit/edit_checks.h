#pragma once

#include "core/edit/document.h"
#include "core/edit/selection.h"
#include "core/geometry/sector_shape.h"

namespace wadwright::test {

/// The same elements under the same ids.
[[nodiscard]] bool sameElements(const Map& a, const Map& b);
/// The document's index answers as one that is built now does.
[[nodiscard]] bool indexIsFresh(const Document& document);

/// The sectors whose outlines are closed, or just what their lines enclose, as the renderer sees them.
[[nodiscard]] std::vector<SectorId> sectorsThatAreNot(const Map& map, bool SectorShape::* quality);

/// Empty if every sector is sound, every reference resolves, nothing is unused, no lines cross or overlap, and each
/// line's flags and wall texture go with its sides. Else the first fault.
[[nodiscard]] std::string firstFault(const Map& map);

/// A document with short ways to draw in it and ask about it. They throw on a refusal.
class Sketch : public Document {
public:
    explicit Sketch(Map map = {}) : Document(std::move(map)) {}

    Selection shape(const std::vector<glm::dvec2>& points);
    Selection lines(const std::vector<glm::dvec2>& points);
    /// The first sector that it makes.
    SectorId box(glm::dvec2 low, glm::dvec2 high);

    [[nodiscard]] Space at(glm::dvec2 point) const { return index().sectorAt(point); }
    /// Of the sector at the point; 0 in the void.
    [[nodiscard]] double areaAt(glm::dvec2 point) const;
    [[nodiscard]] VertexId vertex(glm::dvec2 point) const { return index().nearestVertex(point).value(); }
    [[nodiscard]] LinedefId line(glm::dvec2 point) const { return index().nearestLine(point).value(); }
    /// Of the nearest line, on the point's side.
    [[nodiscard]] LineSide side(glm::dvec2 point) const;
    /// Upper, middle and lower, with spaces between.
    [[nodiscard]] std::string textures(glm::dvec2 point) const;
    /// Of vertices, lines and sectors, with spaces between; or the first fault.
    [[nodiscard]] std::string counts() const;
};

} // namespace wadwright::test
