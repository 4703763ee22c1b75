#include "core/edit/selection/selection.h"

#include <set>

namespace wadwright {
namespace {

template <class Element>
void removeDeletedAndDuplicates(std::vector<Id<Element>>& ids, const Elements<Element>& elements) {
    std::set<Id<Element>> seen;
    std::erase_if(ids, [&](Id<Element> id) { return !elements.contains(id) || !seen.insert(id).second; });
}

} // namespace

Selection filterExisting(const Map& map, Selection selection) {
    removeDeletedAndDuplicates(selection.vertices, map.vertices);
    removeDeletedAndDuplicates(selection.linedefs, map.linedefs);
    removeDeletedAndDuplicates(selection.sectors, map.sectors);
    removeDeletedAndDuplicates(selection.things, map.things);
    return selection;
}

std::vector<LinedefId> linesOf(const MapIndex& index, const Selection& selection) {
    std::vector<LinedefId> lines = selection.linedefs;
    std::erase_if(lines, [&](LinedefId line) { return !index.map().linedefs.contains(line); });
    for (const SectorId sector : selection.sectors)
        for (const LineSide side : index.sidesOf(sector))
            lines.push_back(side.line);
    sortUnique(lines);
    return lines;
}

std::vector<VertexId> verticesOf(const MapIndex& index, const Selection& selection) {
    const Map& map = index.map();
    std::vector<VertexId> vertices = selection.vertices;
    for (const LinedefId line : linesOf(index, selection))
        for (const Ref<Vertex> end : {map.linedefs[line].start, map.linedefs[line].end})
            if (const auto vertex = end.id())
                vertices.push_back(*vertex);
    std::erase_if(vertices, [&](VertexId vertex) { return !map.vertices.contains(vertex); });
    sortUnique(vertices);
    return vertices;
}

Box2 boundsOf(const MapIndex& index, const Selection& selection) {
    Box2 bounds;
    for (const VertexId vertex : verticesOf(index, selection))
        bounds.add(index.map().vertices[vertex].position);
    for (const ThingId thing : selection.things)
        if (index.map().things.contains(thing))
            bounds.add(index.map().things[thing].position);
    return bounds;
}

namespace {

void forEachList(Selection& selection, const Selection& other, auto visit) {
    visit(selection.vertices, other.vertices);
    visit(selection.linedefs, other.linedefs);
    visit(selection.sectors, other.sectors);
    visit(selection.things, other.things);
}

} // namespace

Selection unionOf(const Map& map, Selection selection, const Selection& more) {
    forEachList(selection, more,
                [](auto& ids, const auto& added) { ids.insert(ids.end(), added.begin(), added.end()); });
    return filterExisting(map, std::move(selection));
}

Selection without(Selection selection, const Selection& unwanted) {
    forEachList(selection, unwanted, [](auto& ids, const auto& listed) {
        const std::set dropped(listed.begin(), listed.end());
        std::erase_if(ids, [&](auto id) { return dropped.contains(id); });
    });
    return selection;
}

bool includes(const Selection& selection, const Selection& part) {
    return !part.empty() && without(part, selection).empty();
}

} // namespace wadwright
