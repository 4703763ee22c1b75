#include "core/edit/selection/snapping.h"

#include "core/edit/document/format_limits.h"

namespace wadwright {
namespace {

bool isDragged(const SnapOptions& options, Ref<Vertex> vertex) {
    return vertex.id() && std::ranges::binary_search(options.moving, *vertex.id());
}

std::optional<glm::dvec2> vertexInRadius(const MapIndex& index, glm::dvec2 point, const SnapOptions& options) {
    std::optional<glm::dvec2> nearest;
    double minDistance = options.radius;
    for (const VertexId vertex : index.verticesIn(boxAround(point, options.radius))) {
        const glm::dvec2 position = index.map().vertices[vertex].position;
        if (const double distance = glm::distance(position, point);
            distance < minDistance && !isDragged(options, vertex)) {
            minDistance = distance;
            nearest = position;
        }
    }
    return nearest;
}

std::optional<Edge> lineInRadius(const MapIndex& index, glm::dvec2 point, const SnapOptions& options) {
    std::optional<Edge> nearest;
    double minDistance = options.radius;
    for (const LinedefId id : index.linesNear(boxAround(point, options.radius))) {
        const Linedef& line = index.map().linedefs[id];
        const auto edge = edgeOf(index.map(), {id});
        if (!edge || edge->from == edge->to || isDragged(options, line.start) || isDragged(options, line.end))
            continue;
        if (const double distance = distanceToSegment(edge->from, edge->to, point); distance < minDistance) {
            minDistance = distance;
            nearest = edge;
        }
    }
    return nearest;
}

glm::dvec2 snapToEdge(const Edge& edge, glm::dvec2 point, double grid) {
    const glm::dvec2 along = edge.to - edge.from;
    const double projection = fractionAlong(edge, point);
    if (grid == 0)
        return edge.from + projection * along;
    double fraction = std::round(projection);
    for (const int axis : {0, 1}) {
        if (along[axis] == 0)
            continue;
        const double gridLine = std::round((edge.from[axis] + projection * along[axis]) / grid) * grid;
        if (const double crossing = (gridLine - edge.from[axis]) / along[axis];
            std::abs(crossing - projection) < std::abs(fraction - projection))
            fraction = crossing;
    }
    return edge.from + fraction * along;
}

} // namespace

glm::dvec2 snapped(const MapIndex& index, glm::dvec2 point, const SnapOptions& options) {
    if (const auto vertex = vertexInRadius(index, point, options))
        return *vertex;
    if (const auto edge = lineInRadius(index, point, options))
        point = snapToEdge(*edge, point, options.grid);
    else if (options.grid > 0)
        point = glm::round(point / options.grid) * options.grid;
    return roundedFor(index.map().format, point);
}

} // namespace wadwright
