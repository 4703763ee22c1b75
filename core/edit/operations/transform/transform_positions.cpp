#include "core/edit/operations/transform/transform_positions.h"

#include "core/edit/document/format_limits.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace wadwright {

Result<TransformedPositions> transformPositions(MapFormat format, const Map& map, const std::vector<VertexId>& vertices,
                                                const std::vector<ThingId>& things, const Transform& transform) {
    if (!(std::abs(transform.determinant()) > 1e-12))
        return fail("the selection cannot be scaled to zero size");
    Result<> rangeCheck;
    const auto transformAndRound = [&](glm::dvec2 point) {
        point = roundedFor(format, transform(point));
        if (rangeCheck)
            rangeCheck = checkPoint(format, point);
        return point;
    };

    TransformedPositions positions;
    std::optional<glm::dvec2> firstRoundingError;
    for (const VertexId vertex : vertices) {
        const glm::dvec2 from = map.vertices[vertex].position;
        const glm::dvec2 roundingError = (positions.vertices[vertex] = transformAndRound(from)) - transform(from);
        firstRoundingError = firstRoundingError.value_or(roundingError);
        positions.rigid = positions.rigid && glm::distance(roundingError, *firstRoundingError) < 1e-5;
    }
    for (const ThingId id : things)
        positions.things[id] = transformAndRound(map.things[id].position);
    return rangeCheck.transform([&] { return std::move(positions); });
}

} // namespace wadwright
