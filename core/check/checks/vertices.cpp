// Checks for unused and duplicate vertices.

#include "core/check/check_context.h"
#include "core/check/fixes.h"

namespace wadwright {
namespace {

/// Deletes the vertex only if it is still unused, because another fix may have split a line there in the meantime.
Fix unusedVertexFix(VertexId vertex) {
    Fix fix = removalFix(vertex);
    fix.apply = [vertex, remove = std::move(fix.apply)](Document& document, const EditDefaults& defaults) {
        return document.index().linesAt(vertex).empty() ? remove(document, defaults) : Result<>();
    };
    return fix;
}

void checkVertices(CheckContext& context) {
    std::map<glm::dvec2, VertexId, SweepOrder> firstVertexAt;
    for (const VertexId vertex : context.map.vertices.ids()) {
        const glm::dvec2 position = context.map.vertices[vertex].position;
        if (context.index.linesAt(vertex).empty())
            context.warn(
                Check::UnusedVertex, vertex,
                formatted("Vertex {} at {} is not used by any linedef", vertex.index, coordinatesText(position)),
                unusedVertexFix(vertex));
        else if (const auto [first, isNew] = firstVertexAt.emplace(position, vertex); !isNew)
            context
                .warn(Check::DuplicateVertex, vertex,
                      formatted("Vertices {} and {} are both at {}", first->second.index, vertex.index,
                                coordinatesText(position)),
                      mergeVerticesFix(vertex, first->second))
                .relatedElements.vertices = {first->second};
    }
}

} // namespace

MapCheck verticesCheck() {
    return checkVertices;
}

} // namespace wadwright
