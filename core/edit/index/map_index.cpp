#include "core/edit/index/map_index.h"

#include "core/map/element_kinds.h"

namespace wadwright {
namespace {

template <class Element>
Box2 elementBounds(const Map& map, Id<Element> id) {
    if constexpr (std::same_as<Element, Linedef>) {
        const auto edge = edgeOf(map, {id});
        return edge ? boxAround(*edge) : Box2{};
    } else {
        return elementsOf<Element>(map).contains(id) ? boxAround(elementsOf<Element>(map)[id].position) : Box2{};
    }
}

template <class Element>
std::vector<Box2> allElementBounds(const Map& map) {
    std::vector<Box2> boxes(elementsOf<Element>(map).idLimit());
    for (std::uint32_t i = 0; i < boxes.size(); ++i)
        boxes[i] = elementBounds(map, Id<Element>{i});
    return boxes;
}

template <class T>
T& growToFit(std::vector<T>& table, std::uint32_t index) {
    if (index >= table.size())
        table.resize(std::size_t{index} + 1);
    return table[index];
}

} // namespace

template <class User>
void MapIndex::Users<User>::link(auto target, Id<User> user) {
    if (!target.id())
        return;
    auto& users = growToFit(m_users, target.number());
    if (const auto place = std::ranges::lower_bound(users, user); place == users.end() || *place != user)
        users.insert(place, user);
}

template <class User>
void MapIndex::Users<User>::unlink(auto target, Id<User> user) {
    if (target.id())
        std::erase(m_users[target.number()], user);
}

void MapIndex::SpatialIndex::put(std::uint32_t id, const Box2& box) {
    Box2& old = growToFit(boxes, id);
    if (old.low == box.low && old.high == box.high)
        return;
    if (!old.empty())
        tree.remove(id, old);
    tree.insert(id, box);
    old = box;
}

MapIndex::MapIndex(const Map& map)
    : m_map(map), m_vertices{allElementBounds<Vertex>(map)}, m_lines{allElementBounds<Linedef>(map)},
      m_things{allElementBounds<Thing>(map)} {
    for (const LinedefId line : map.linedefs.ids())
        relink(line);
    for (const SidedefId sidedef : map.sidedefs.ids())
        update(sidedef);
}

void MapIndex::relink(LinedefId line) {
    LineRefs& refs = growToFit(m_lineRefs, line.index);
    m_linesAt.unlink(refs.start, line);
    m_linesAt.unlink(refs.end, line);
    m_linesWith.unlink(refs.front, line);
    m_linesWith.unlink(refs.back, line);
    refs = {};
    if (!m_map.linedefs.contains(line))
        return;
    const Linedef& now = m_map.linedefs[line];
    refs = {now.start, now.end, now.front, now.back};
    m_linesAt.link(refs.start, line);
    m_linesAt.link(refs.end, line);
    m_linesWith.link(refs.front, line);
    m_linesWith.link(refs.back, line);
}

void MapIndex::update(VertexId vertex) {
    m_vertices.put(vertex.index, elementBounds(m_map, vertex));
    for (const LinedefId line : linesAt(vertex))
        m_lines.put(line.index, elementBounds(m_map, line));
}

void MapIndex::update(LinedefId line) {
    relink(line);
    m_lines.put(line.index, elementBounds(m_map, line));
}

void MapIndex::update(SidedefId sidedef) {
    Ref<Sector>& sector = growToFit(m_sidedefRefs, sidedef.index);
    m_sidedefsOf.unlink(sector, sidedef);
    sector = m_map.sidedefs.contains(sidedef) ? m_map.sidedefs[sidedef].sector : Ref<Sector>{};
    m_sidedefsOf.link(sector, sidedef);
}

void MapIndex::update(ThingId thing) {
    m_things.put(thing.index, elementBounds(m_map, thing));
}

std::vector<LineSide> MapIndex::usersOf(SidedefId sidedef) const {
    std::vector<LineSide> users;
    for (const LinedefId line : m_linesWith.of(sidedef.index))
        for (const bool isBack : {false, true})
            if (sidedefOn(m_map, {line, isBack}) == sidedef)
                users.push_back({line, isBack});
    return users;
}

std::vector<LineSide> MapIndex::sidesOf(SectorId sector) const {
    std::vector<LineSide> sides;
    for (const SidedefId sidedef : sidedefsOf(sector))
        for (const LineSide side : usersOf(sidedef))
            sides.push_back(side);
    sortUnique(sides);
    return sides;
}

} // namespace wadwright
