#include "tests/support/map_builder.h"

#include <stdexcept>

namespace wadwright::test {

SectorId MapBuilder::polygon(const std::vector<glm::dvec2>& corners, const Room& room) {
    const SectorId sector = map.sectors.add({.floorHeight = room.floor,
                                             .ceilingHeight = room.ceiling,
                                             .floorTexture = map.names.intern(room.floorTexture),
                                             .ceilingTexture = map.names.intern(room.ceilingTexture),
                                             .light = room.light,
                                             .special = room.special,
                                             .tag = room.tag});
    outline(sector, corners, room.wallTexture);
    return sector;
}

SectorId MapBuilder::box(glm::dvec2 low, glm::dvec2 high, const Room& room) {
    return polygon({low, {low.x, high.y}, high, {high.x, low.y}}, room);
}

void MapBuilder::outline(SectorId sector, const std::vector<glm::dvec2>& corners, const std::string& wallTexture) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const VertexId from = vertex(corners[i]);
        addSide(sector, from, vertex(corners[(i + 1) % corners.size()]), map.names.intern(wallTexture));
    }
}

ThingId MapBuilder::thing(int type, glm::dvec2 position, int angle) {
    Thing thing{.position = position, .angle = angle, .type = type};
    using enum ThingFlag;
    for (const ThingFlag flag : {Skill1, Skill2, Skill3, Skill4, Skill5, Single, Deathmatch, Coop})
        thing.flags.set(flag);
    return map.things.add(thing);
}

LinedefId MapBuilder::lineBetween(glm::dvec2 a, glm::dvec2 b) const {
    for (const LinedefId id : map.linedefs.ids()) {
        const glm::dvec2 start = map.vertices[map.linedefs[id].start.id().value()].position;
        const glm::dvec2 end = map.vertices[map.linedefs[id].end.id().value()].position;
        if ((start == a && end == b) || (start == b && end == a))
            return id;
    }
    throw std::out_of_range("no line between these corners");
}

VertexId MapBuilder::vertex(glm::dvec2 position) {
    for (const VertexId id : map.vertices.ids())
        if (map.vertices[id].position == position)
            return id;
    return map.vertices.add({.position = position});
}

void MapBuilder::addSide(SectorId sector, VertexId from, VertexId to, NameId texture) {
    for (const LinedefId id : map.linedefs.ids()) {
        Linedef& line = map.linedefs[id];
        if (line.start != Ref(to) || line.end != Ref(from))
            continue;
        Sidedef& front = map.sidedefs[line.front.id().value()];
        front.upperTexture = front.lowerTexture = std::exchange(front.middleTexture, NameId{});
        line.back = map.sidedefs.add({.upperTexture = texture, .lowerTexture = texture, .sector = sector});
        line.flags.set(LineFlag::Blocking, false);
        line.flags.set(LineFlag::TwoSided);
        return;
    }
    Linedef line{.start = from, .end = to, .front = map.sidedefs.add({.middleTexture = texture, .sector = sector})};
    line.flags.set(LineFlag::Blocking);
    map.linedefs.add(line);
}

} // namespace wadwright::test
