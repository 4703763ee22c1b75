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

template <class Referrer>
void MapIndex::ReverseLookup<Referrer>::link(auto target, Id<Referrer> user) {
    if (!target.id())
        return;
    auto& users = growToFit(m_referrers, target.number());
    if (const auto insertPosition = std::ranges::lower_bound(users, user);
        insertPosition == users.end() || *insertPosition != user)
        users.insert(insertPosition, user);
}

template <class Referrer>
void MapIndex::ReverseLookup<Referrer>::unlink(auto target, Id<Referrer> user) {
    if (target.id())
        std::erase(m_referrers[target.number()], user);
}

void MapIndex::SpatialIndex::setBox(std::uint32_t id, const Box2& box) {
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
    m_linesByVertex.unlink(refs.start, line);
    m_linesByVertex.unlink(refs.end, line);
    m_linesBySidedef.unlink(refs.front, line);
    m_linesBySidedef.unlink(refs.back, line);
    refs = {};
    if (!m_map.linedefs.contains(line))
        return;
    const Linedef& linedef = m_map.linedefs[line];
    refs = {linedef.start, linedef.end, linedef.front, linedef.back};
    m_linesByVertex.link(refs.start, line);
    m_linesByVertex.link(refs.end, line);
    m_linesBySidedef.link(refs.front, line);
    m_linesBySidedef.link(refs.back, line);
}

void MapIndex::update(VertexId vertex) {
    m_vertices.setBox(vertex.index, elementBounds(m_map, vertex));
    for (const LinedefId line : linesAt(vertex))
        m_lines.setBox(line.index, elementBounds(m_map, line));
}

void MapIndex::update(LinedefId line) {
    relink(line);
    m_lines.setBox(line.index, elementBounds(m_map, line));
}

void MapIndex::update(SidedefId sidedef) {
    Ref<Sector>& sector = growToFit(m_sidedefRefs, sidedef.index);
    m_sidedefsBySector.unlink(sector, sidedef);
    sector = m_map.sidedefs.contains(sidedef) ? m_map.sidedefs[sidedef].sector : Ref<Sector>{};
    m_sidedefsBySector.link(sector, sidedef);
}

void MapIndex::update(ThingId thing) {
    m_things.setBox(thing.index, elementBounds(m_map, thing));
}

std::vector<LineSide> MapIndex::usersOf(SidedefId sidedef) const {
    std::vector<LineSide> users;
    for (const LinedefId line : m_linesBySidedef.of(sidedef.index))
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
