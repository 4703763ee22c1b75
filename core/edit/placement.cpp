#include "core/edit/placement.h"

#include "core/edit/format_limits.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace wadwright {

Result<Placement> placeFor(MapFormat format, const Map& map, const std::vector<VertexId>& vertices,
                           const std::vector<ThingId>& things, const Transform& transform) {
    if (!(std::abs(transform.areaFactor()) > 1e-12))
        return fail("the selection cannot be scaled to nothing");
    Result<> fits;
    const auto moved = [&](glm::dvec2 point) {
        point = roundedFor(format, transform(point));
        if (fits)
            fits = checkPoint(format, point);
        return point;
    };

    Placement placement;
    std::optional<glm::dvec2> firstError;
    for (const VertexId vertex : vertices) {
        const glm::dvec2 from = map.vertices[vertex].position;
        const glm::dvec2 error = (placement.vertices[vertex] = moved(from)) - transform(from);
        firstError = firstError.value_or(error);
        placement.rigid = placement.rigid && glm::distance(error, *firstError) < 1e-5;
    }
    for (const ThingId id : things) {
        Thing& thing = placement.things[id] = map.things[id];
        thing.position = moved(thing.position);
        thing.angle = transform.turned(thing.angle);
    }
    return fits.transform([&] { return std::move(placement); });
}

} // namespace wadwright
