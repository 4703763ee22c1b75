#include "views/viewport/ghost.h"

#include "core/edit/edit_mode.h"

namespace wadwright {

Ghost Ghost::of(const MapIndex& index, const Selection& selection) {
    const Map& map = index.map();
    const std::vector<VertexId> vertices = verticesOf(index, selection);
    Ghost ghost{.bounds = boundsOf(index, selection)};
    std::vector<LinedefId> lines;
    for (const VertexId vertex : vertices) {
        ghost.vertices.push_back(map.vertices[vertex].position);
        std::ranges::copy(index.linesAt(vertex), std::back_inserter(lines));
        // Vertices in the same place may be taken along.
        std::ranges::copy(index.verticesIn(boxAround(ghost.vertices.back())), std::back_inserter(ghost.moving));
    }
    sortUnique(lines);
    sortUnique(ghost.moving);
    const auto moves = [&](Ref<Vertex> end) { return std::ranges::binary_search(vertices, VertexId{end.number()}); };
    for (const LinedefId line : lines)
        if (const auto edge = edgeOf(map, {line}))
            ghost.lines.push_back({*edge, moves(map.linedefs[line].start), moves(map.linedefs[line].end)});
    for (const ThingId thing : selection.things)
        ghost.things.push_back(map.things[thing].position);
    return ghost;
}

Ghost Ghost::of(const Map& clipping) {
    Ghost ghost = of(MapIndex(clipping), {.vertices = allOf(clipping, EditMode::Vertices).vertices,
                                          .things = allOf(clipping, EditMode::Things).things});
    ghost.moving.clear();
    return ghost;
}

glm::dvec2 Ghost::anchorNear(glm::dvec2 point, const Transform& transform) const {
    const std::vector<glm::dvec2>& points = vertices.empty() ? things : vertices;
    if (points.empty())
        return point;
    return std::ranges::min(points, {}, [&](glm::dvec2 own) { return glm::distance(transform(own), point); });
}

std::optional<glm::dvec2> Ghost::pointOnGrid(double grid) const {
    const auto isOnGrid = [&](glm::dvec2 point) { return glm::round(point / grid) * grid == point; };
    const std::vector<glm::dvec2>& points = vertices.empty() ? things : vertices;
    if (const auto found = std::ranges::find_if(points, isOnGrid); found != points.end())
        return *found;
    // An octagon has its sides on the grid, and none of its corners.
    return isOnGrid(bounds.low) ? std::optional(bounds.low) : std::nullopt;
}

void Ghost::draw(PlanOverlay& overlay, const Transform& transform) const {
    for (const auto& [edge, startMoves, endMoves] : lines)
        overlay.line({startMoves ? transform(edge.from) : edge.from, endMoves ? transform(edge.to) : edge.to},
                     startMoves && endMoves ? 2 : 1, planDraftColour);
    for (const glm::dvec2 vertex : vertices)
        overlay.dot(transform(vertex), 4, planDraftColour);
    for (const glm::dvec2 thing : things)
        overlay.dot(transform(thing), std::max(5.0F, static_cast<float>(24 * overlay.scale)), planDraftColour);
}

} // namespace wadwright
