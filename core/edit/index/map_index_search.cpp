#include "core/edit/index/map_index.h"

#include <cmath>

namespace wadwright {
namespace {

/// Searches start with this radius and then grow, so that their cost depends only on nearby elements.
constexpr double initialSearchRadius = 64;

template <class Element>
std::optional<Id<Element>> nearest(const BoxIndex& tree, glm::dvec2 point, double maxDistance, auto distanceTo) {
    if (tree.bounds().empty() || !std::isfinite(point.x + point.y))
        return std::nullopt;
    for (double radius = std::min(initialSearchRadius, maxDistance);; radius = std::min(4 * radius, maxDistance)) {
        std::optional<Id<Element>> found;
        double minDistance = radius;
        for (const Id<Element> id : tree.idsTouching<Element>(boxAround(point, radius))) {
            if (const double distance = distanceTo(id); distance < minDistance || (!found && distance == minDistance)) {
                minDistance = distance;
                found = id;
            }
        }
        if (found || !(radius < maxDistance))
            return found;
    }
}

} // namespace

std::vector<VertexId> MapIndex::verticesIn(const Box2& box) const {
    return m_vertices.tree.idsTouching<Vertex>(box);
}

std::vector<ThingId> MapIndex::thingsIn(const Box2& box) const {
    return m_things.tree.idsTouching<Thing>(box);
}

std::vector<LinedefId> MapIndex::linesNear(const Box2& box) const {
    return m_lines.tree.idsTouching<Linedef>(box);
}

std::vector<LinedefId> MapIndex::linesIn(const Box2& box) const {
    std::vector<LinedefId> lines = linesNear(box);
    std::erase_if(lines, [&](LinedefId line) {
        return !box.contains(m_lines.boxes[line.index].low) || !box.contains(m_lines.boxes[line.index].high);
    });
    return lines;
}

std::vector<SectorId> MapIndex::sectorsIn(const Box2& box) const {
    return sectorsWithin(linesIn(box));
}

std::vector<SectorId> MapIndex::sectorsWithin(std::span<const LinedefId> lines) const {
    std::vector<SectorId> sectors;
    for (const LinedefId line : lines)
        for (const bool isBack : {false, true})
            if (const SectorOrVoid sector = sectorOn(m_map, {line, isBack}))
                sectors.push_back(*sector);
    sortUnique(sectors);
    std::erase_if(sectors, [&](SectorId sector) {
        return !std::ranges::all_of(sidesOf(sector),
                                    [&](LineSide side) { return std::ranges::binary_search(lines, side.line); });
    });
    return sectors;
}

std::optional<VertexId> MapIndex::nearestVertex(glm::dvec2 point, double maxDistance) const {
    return nearest<Vertex>(m_vertices.tree, point, maxDistance,
                           [&](VertexId id) { return glm::distance(m_map.vertices[id].position, point); });
}

std::optional<LinedefId> MapIndex::nearestLine(glm::dvec2 point, double maxDistance) const {
    return nearest<Linedef>(m_lines.tree, point, maxDistance, [&](LinedefId id) {
        const Edge edge = *edgeOf(m_map, {id});
        return distanceToSegment(edge.from, edge.to, point);
    });
}

std::optional<ThingId> MapIndex::nearestThing(glm::dvec2 point, double maxDistance) const {
    return nearest<Thing>(m_things.tree, point, maxDistance,
                          [&](ThingId id) { return glm::distance(m_map.things[id].position, point); });
}

std::optional<LineSide> MapIndex::sideWestOf(glm::dvec2 point) const {
    const double span = point.x - m_lines.tree.bounds().low.x;
    if (!std::isfinite(span + point.y))
        return std::nullopt;
    for (int doublings = 0; std::ldexp(initialSearchRadius, doublings) < 4 * std::max(span, initialSearchRadius);
         doublings += 2) {
        const double radius = std::ldexp(initialSearchRadius, doublings);
        std::optional<LineSide> found;
        // If lines meet exactly on the ray, the one that leans east is hit first. If lines overlap, one that has a
        // sector is preferred.
        std::tuple<double, double, bool> best;
        for (const LinedefId line : linesNear({{point.x - radius, point.y}, point})) {
            const Edge frontEdge = *edgeOf(m_map, {line});
            const LineSide side{line, frontEdge.from.y > frontEdge.to.y};
            const auto [south, north] = *edgeOf(m_map, side);
            if (north.y <= point.y || leftOf(south, north, point) >= 0)
                continue;
            const glm::dvec2 along = north - south;
            const std::tuple hit{south.x + (point.y - south.y) * along.x / along.y, along.x / along.y,
                                 sectorOn(m_map, side).has_value()};
            if (std::get<0>(hit) >= point.x - radius && (!found || hit > best)) {
                found = side;
                best = hit;
            }
        }
        if (found)
            return found;
    }
    return std::nullopt;
}

SectorOrVoid MapIndex::sectorAt(glm::dvec2 point) const {
    const auto side = sideWestOf(point);
    return side ? sectorOn(m_map, *side) : std::nullopt;
}

} // namespace wadwright
