#include "core/edit/edit_mode.h"

#include "core/edit/moving.h"

#include <set>

namespace wadwright {
namespace {

void forEachList(Selection& selection, const Selection& other, auto visit) {
    visit(selection.vertices, other.vertices);
    visit(selection.linedefs, other.linedefs);
    visit(selection.sectors, other.sectors);
    visit(selection.things, other.things);
}

/// In the order of their ids.
std::vector<LinedefId> coveredLines(const MapIndex& index, const Selection& selection) {
    std::vector<LinedefId> lines = linesOf(index, selection);
    const std::vector<VertexId> vertices = verticesOf(index, {.vertices = selection.vertices});
    const auto isSelected = [&](Ref<Vertex> end) {
        return end.id() && std::ranges::binary_search(vertices, *end.id());
    };
    for (const VertexId vertex : vertices)
        for (const LinedefId line : index.linesAt(vertex))
            if (isSelected(index.map().linedefs[line].start) && isSelected(index.map().linedefs[line].end))
                lines.push_back(line);
    sortUnique(lines);
    return lines;
}

std::vector<SectorId> coveredSectors(const MapIndex& index, const Selection& selection) {
    const std::vector<LinedefId> lines =
        coveredLines(index, {.vertices = selection.vertices, .linedefs = selection.linedefs});
    std::vector<SectorId> sectors;
    for (const LinedefId line : lines)
        for (const bool isBack : {false, true})
            if (const Space sector = sectorOn(index.map(), {line, isBack}))
                sectors.push_back(*sector);
    sortUnique(sectors);
    std::erase_if(sectors, [&](SectorId sector) {
        return !std::ranges::all_of(index.sidesOf(sector),
                                    [&](LineSide side) { return std::ranges::binary_search(lines, side.line); });
    });
    return sectors;
}

} // namespace

Selection inMode(const MapIndex& index, const Selection& selection, EditMode mode) {
    const Map& map = index.map();
    switch (mode) {
    case EditMode::Vertices:
        return united(map, {.vertices = selection.vertices}, {.vertices = verticesOf(index, selection)});
    case EditMode::Lines:
        return united(map, {.linedefs = selection.linedefs}, {.linedefs = coveredLines(index, selection)});
    case EditMode::Sectors:
        return united(map, {.sectors = selection.sectors}, {.sectors = coveredSectors(index, selection)});
    case EditMode::Things:
        return united(map, {.things = selection.things},
                      {.things = withThingsInside(index, inMode(index, selection, EditMode::Sectors)).things});
    }
    std::unreachable();
}

Selection allOf(const Map& map, EditMode mode) {
    switch (mode) {
    case EditMode::Vertices: return {.vertices = map.vertices.ids() | std::ranges::to<std::vector>()};
    case EditMode::Lines: return {.linedefs = map.linedefs.ids() | std::ranges::to<std::vector>()};
    case EditMode::Sectors: return {.sectors = map.sectors.ids() | std::ranges::to<std::vector>()};
    case EditMode::Things: return {.things = map.things.ids() | std::ranges::to<std::vector>()};
    }
    std::unreachable();
}

Selection allIn(const MapIndex& index, const Box2& box, EditMode mode) {
    switch (mode) {
    case EditMode::Vertices: return {.vertices = index.verticesIn(box)};
    case EditMode::Lines: return {.linedefs = index.linesIn(box)};
    case EditMode::Sectors: return {.sectors = index.sectorsIn(box)};
    case EditMode::Things: return {.things = index.thingsIn(box)};
    }
    std::unreachable();
}

Selection united(const Map& map, Selection selection, const Selection& more) {
    forEachList(selection, more,
                [](auto& ids, const auto& added) { ids.insert(ids.end(), added.begin(), added.end()); });
    return stillIn(map, std::move(selection));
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
