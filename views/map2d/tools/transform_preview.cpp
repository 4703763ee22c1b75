#include "views/map2d/tools/transform_preview.h"

#include "core/edit/selection/edit_mode.h"
#include "views/map2d/map2d_editor.h"

namespace wadwright {

TransformPreview TransformPreview::of(const MapIndex& index, const Selection& selection) {
    const Map& map = index.map();
    const std::vector<VertexId> vertices = verticesOf(index, selection);
    TransformPreview preview{.bounds = boundsOf(index, selection)};
    std::vector<LinedefId> lines;
    for (const VertexId vertex : vertices) {
        preview.vertices.push_back(map.vertices[vertex].position);
        std::ranges::copy(index.linesAt(vertex), std::back_inserter(lines));
        // Other vertices at the same position may be moved too.
        std::ranges::copy(index.verticesIn(boxAround(preview.vertices.back())), std::back_inserter(preview.moving));
    }
    sortUnique(lines);
    sortUnique(preview.moving);
    const auto moves = [&](Ref<Vertex> end) { return std::ranges::binary_search(vertices, VertexId{end.number()}); };
    for (const LinedefId line : lines)
        if (const auto edge = edgeOf(map, {line}))
            preview.lines.push_back({*edge, moves(map.linedefs[line].start), moves(map.linedefs[line].end)});
    for (const ThingId thing : selection.things)
        preview.things.push_back(map.things[thing].position);
    return preview;
}

TransformPreview TransformPreview::of(const Map& copied) {
    TransformPreview preview = of(MapIndex(copied), {.vertices = allOf(copied, EditMode::Vertices).vertices,
                                                     .things = allOf(copied, EditMode::Things).things});
    preview.moving.clear();
    return preview;
}

glm::dvec2 TransformPreview::anchorNear(glm::dvec2 point, const Transform& transform) const {
    const std::vector<glm::dvec2>& points = vertices.empty() ? things : vertices;
    if (points.empty())
        return point;
    return std::ranges::min(points, {}, [&](glm::dvec2 own) { return glm::distance(transform(own), point); });
}

std::optional<glm::dvec2> TransformPreview::pointOnGrid(double grid) const {
    const auto isOnGrid = [&](glm::dvec2 point) { return glm::round(point / grid) * grid == point; };
    const std::vector<glm::dvec2>& points = vertices.empty() ? things : vertices;
    if (const auto found = std::ranges::find_if(points, isOnGrid); found != points.end())
        return *found;
    // Fall back on the bounding box: an octagon can have its sides on the grid but none of its corners.
    return isOnGrid(bounds.low) ? std::optional(bounds.low) : std::nullopt;
}

void TransformPreview::draw(Map2dOverlay& overlay, const Transform& transform) const {
    for (const auto& [edge, startMoves, endMoves] : lines)
        overlay.drawLine({startMoves ? transform(edge.from) : edge.from, endMoves ? transform(edge.to) : edge.to},
                         startMoves && endMoves ? 2 : 1, map2dPreviewColour);
    for (const glm::dvec2 vertex : vertices)
        overlay.drawDot(transform(vertex), 4, map2dPreviewColour);
    for (const glm::dvec2 thing : things)
        overlay.drawDot(transform(thing), std::max(5.0F, static_cast<float>(24 * overlay.scale)), map2dPreviewColour);
}

Transform transformOf(Reorientation change, glm::dvec2 centre) {
    switch (change) {
    case Reorientation::MirrorEastWest: return Transform::mirrorEastWest(centre);
    case Reorientation::MirrorNorthSouth: return Transform::mirrorNorthSouth(centre);
    case Reorientation::Left: return Transform::rotate(centre, 90);
    case Reorientation::Right: return Transform::rotate(centre, -90);
    }
    std::unreachable();
}

glm::dvec2 snappedShift(const Map2dEditor& editor, const TransformPreview& preview, glm::dvec2 anchor, glm::dvec2 shift,
                        const Map2dPointer& pointer) {
    return (preview.vertices.empty() ? editor.snapToGrid(anchor + shift, pointer)
                                     : editor.snap(anchor + shift, pointer, preview.moving)) -
           anchor;
}

} // namespace wadwright
