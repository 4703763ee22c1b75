#include "core/edit/destinations.h"

#include "core/edit/format_limits.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace wadwright {

Result<Destinations> destinationsOf(MapFormat format, const Map& map, const std::vector<VertexId>& vertices,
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

    Destinations destinations;
    std::optional<glm::dvec2> firstError;
    for (const VertexId vertex : vertices) {
        const glm::dvec2 from = map.vertices[vertex].position;
        const glm::dvec2 error = (destinations.vertices[vertex] = moved(from)) - transform(from);
        firstError = firstError.value_or(error);
        destinations.rigid = destinations.rigid && glm::distance(error, *firstError) < 1e-5;
    }
    for (const ThingId id : things)
        destinations.things[id] = moved(map.things[id].position);
    return fits.transform([&] { return std::move(destinations); });
}

} // namespace wadwright
