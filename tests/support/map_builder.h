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

/// Builds small maps from polygons. If two polygons have an edge with the same corners, it becomes a two-sided line
/// whose front faces the polygon that was added first.
class MapBuilder {
public:
    Map map{.name = "MAP01"};

    /// Adds a sector. The corners must be in clockwise order.
    SectorId polygon(const std::vector<glm::dvec2>& corners, const Room& room = {});
    SectorId box(glm::dvec2 low, glm::dvec2 high, const Room& room = {});
    /// Adds another outline to a sector. The corners go clockwise around a part of it, or counter-clockwise around a
    /// hole.
    void outline(SectorId sector, const std::vector<glm::dvec2>& corners, const std::string& wallTexture = "WALL");
    ThingId thing(int type, glm::dvec2 position, int angle = 0);

    /// Returns the line between two corners, in either direction. Throws if there is none.
    [[nodiscard]] LinedefId lineBetween(glm::dvec2 a, glm::dvec2 b) const;
    Linedef& line(glm::dvec2 a, glm::dvec2 b) { return map.linedefs[lineBetween(a, b)]; }
    Sidedef& front(glm::dvec2 a, glm::dvec2 b) { return map.sidedefs[line(a, b).front.id().value()]; }

private:
    VertexId vertex(glm::dvec2 position);
    void addSide(SectorId sector, VertexId from, VertexId to, NameId texture);
};

} // namespace wadwright::test
