#include "tests/core/edit/edit_checks.h"

#include "core/edit/kinds.h"

namespace wadwright::test {

bool sameElements(const Map& a, const Map& b) {
    bool same = true;
    forEachKind([&]<class Element> {
        same = same && partOf<Element>(a).size() == partOf<Element>(b).size();
        for (const Id<Element> id : partOf<Element>(a).ids())
            same = same && partOf<Element>(b).contains(id) && partOf<Element>(a)[id] == partOf<Element>(b)[id];
    });
    return same;
}

bool indexIsFresh(const Document& document) {
    const Map& map = document.map();
    const MapIndex fresh(map);
    bool same = true;
    const auto ask = [&](auto question, auto about) {
        same = same && (document.index().*question)(about) == (fresh.*question)(about);
    };
    for (std::uint32_t i = 0; i < map.vertices.idLimit(); ++i)
        ask(&MapIndex::linesAt, VertexId{i});
    for (std::uint32_t i = 0; i < map.sidedefs.idLimit(); ++i)
        ask(&MapIndex::usersOf, SidedefId{i});
    for (std::uint32_t i = 0; i < map.sectors.idLimit(); ++i)
        ask(&MapIndex::sidedefsOf, SectorId{i});
    std::vector boxes{boxAround(glm::dvec2(0), 1e9)};
    for (const VertexId vertex : map.vertices.ids())
        boxes.push_back(boxAround(map.vertices[vertex].position));
    for (const ThingId thing : map.things.ids())
        boxes.push_back(boxAround(map.things[thing].position));
    for (const Box2& box : boxes) {
        ask(&MapIndex::verticesIn, box);
        ask(&MapIndex::linesNear, box);
        ask(&MapIndex::thingsIn, box);
    }
    return same;
}

} // namespace wadwright::test
