#pragma once

#include "core/map/map.h"

#include <string>

namespace wadwright::test {

struct Room {
    double floor = 0;
    double ceiling = 128;
    int light = 255;
    int tag = 0;
    int special = 0;
    std::string floorTexture = "FLOOR";
    std::string ceilingTexture = "CEIL";
    std::string wallTexture = "WALL";
};

/// Builds small maps of polygons. Polygons that share an edge, corner for corner, share a two-sided line whose
/// front is the earlier one's.
class MapBuilder {
public:
    Map map{.name = "MAP01"};

    /// The corners go clockwise.
    SectorId polygon(const std::vector<glm::dvec2>& corners, const Room& room = {});
    SectorId box(glm::dvec2 low, glm::dvec2 high, const Room& room = {});
    /// One more outline of a sector: clockwise around a piece of it, counter-clockwise around a hole.
    void outline(SectorId sector, const std::vector<glm::dvec2>& corners, const std::string& wallTexture = "WALL");
    ThingId thing(int type, glm::dvec2 position, int angle = 0);

    /// The line between two corners, in either direction. Throws if there is none.
    [[nodiscard]] LinedefId lineBetween(glm::dvec2 a, glm::dvec2 b) const;
    Linedef& line(glm::dvec2 a, glm::dvec2 b) { return map.linedefs[lineBetween(a, b)]; }
    Sidedef& front(glm::dvec2 a, glm::dvec2 b) { return map.sidedefs[line(a, b).front.id().value()]; }

private:
    VertexId vertex(glm::dvec2 position);
    void addSide(SectorId sector, VertexId from, VertexId to, NameId texture);
};

} // namespace wadwright::test
