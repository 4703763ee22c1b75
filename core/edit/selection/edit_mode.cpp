#include "core/edit/selection/edit_mode.h"

#include "core/edit/operations/transform/move_selection.h"

namespace wadwright {
namespace {

/// Returns the lines that are selected, belong to a selected sector or have both vertices selected, sorted by id.
std::vector<LinedefId> fullySelectedLines(const MapIndex& index, const Selection& selection) {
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

std::vector<SectorId> fullySelectedSectors(const MapIndex& index, const Selection& selection) {
    return index.sectorsWithin(
        fullySelectedLines(index, {.vertices = selection.vertices, .linedefs = selection.linedefs}));
}

} // namespace

Selection selectionInMode(const MapIndex& index, const Selection& selection, EditMode mode) {
    const Map& map = index.map();
    switch (mode) {
    case EditMode::Vertices:
        return unionOf(map, {.vertices = selection.vertices}, {.vertices = verticesOf(index, selection)});
    case EditMode::Lines:
        return unionOf(map, {.linedefs = selection.linedefs}, {.linedefs = fullySelectedLines(index, selection)});
    case EditMode::Sectors:
        return unionOf(map, {.sectors = selection.sectors}, {.sectors = fullySelectedSectors(index, selection)});
    case EditMode::Things:
        return unionOf(
            map, {.things = selection.things},
            {.things = withThingsInside(index, selectionInMode(index, selection, EditMode::Sectors)).things});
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

} // namespace wadwright
