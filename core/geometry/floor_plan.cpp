#include "core/geometry/floor_plan.h"

#include <algorithm>

namespace wadwright {
namespace {

std::vector<SectorShape> shapesOf(const Map& map, const Topology& topology) {
    std::vector<SectorShape> shapes(map.sectors.idLimit());
    for (const SectorId sector : map.sectors.ids())
        shapes[sector.index] = shapeOf(topology.sides(sector));
    return shapes;
}

std::vector<Box2> boundsOf(std::span<const SectorShape> shapes) {
    return shapes | std::views::transform(&SectorShape::bounds) | std::ranges::to<std::vector>();
}

/// The distance along a Hilbert curve through a square of 2^16 cells a side.
std::uint32_t hilbertIndex(glm::uvec2 cell) {
    std::uint32_t index = 0;
    for (std::uint32_t half = 1U << 15; half > 0; half /= 2) {
        const bool east = (cell.x & half) != 0;
        const bool north = (cell.y & half) != 0;
        index += half * half * (east ? (north ? 2U : 3U) : (north ? 1U : 0U));
        if (!north)
            cell = east ? glm::uvec2(~cell.y, ~cell.x) : glm::uvec2(cell.y, cell.x);
    }
    return index;
}

} // namespace

FloorPlan::FloorPlan(const Map& map)
    : m_topology(map), m_shapes(shapesOf(map, m_topology)), m_index(boundsOf(m_shapes)), m_hosts(m_shapes.size()) {
    for (const VertexId vertex : map.vertices.ids())
        m_bounds.add(map.vertices[vertex].position);
    for (const ThingId thing : map.things.ids())
        m_bounds.add(map.things[thing].position);

    for (const SectorId sector : map.sectors.ids()) {
        const SectorShape& own = shape(sector);
        m_hosts[sector.index] = otherSectorUnder(own.ghost, sector);
        if (!own.sound || !own.ghost.indices.empty())
            m_loose.push_back(sector);
        if (const auto other = otherSectorUnder(own.mesh, sector))
            m_loose.insert(m_loose.end(), {sector, *other});
        for (const Side& side : m_topology.sides(sector)) {
            const bool stray = side.other == sector && !own.mesh.contains((side.from + side.to) / 2.0);
            if (stray || (side.other && !own.sound))
                m_loose.push_back(*side.other);
        }
    }
    std::ranges::sort(m_loose);
    m_loose.erase(std::ranges::unique(m_loose).begin(), m_loose.end());
}

std::optional<SectorId> FloorPlan::otherSectorUnder(const FlatMesh& mesh, SectorId own) const {
    // A few triangles from all over the mesh stand for the rest, which keeps loading linear.
    const std::size_t step = 3 * (1 + mesh.indices.size() / 12);
    for (std::size_t i = 0; i < mesh.indices.size(); i += step) {
        const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]]; };
        const glm::dvec2 point = (corner(0) + corner(1) + corner(2)) / 3.0;
        for (const SectorId other : sectorsNear({point, point}))
            if (other != own && shape(other).mesh.contains(point))
                return other;
    }
    return std::nullopt;
}

std::optional<SectorId> FloorPlan::sectorAt(glm::dvec2 point) const {
    std::optional<SectorId> found;
    for (const SectorId sector : sectorsNear({point, point})) {
        const SectorShape& candidate = shape(sector);
        if (hostOf(sector) && candidate.ghost.contains(point))
            return sector;
        // The bridged outline of an unclosed sector may reach over its neighbours.
        const bool better = !found || (candidate.sound && !shape(*found).sound);
        if (better && (candidate.mesh.contains(point) || candidate.ghost.contains(point)))
            found = sector;
    }
    return found;
}

std::vector<SectorId> FloorPlan::sectorsNear(const Box2& box) const {
    return m_index.touching(box) | std::views::transform([](std::uint32_t index) { return SectorId{index}; }) |
           std::ranges::to<std::vector>();
}

std::optional<LinedefId> FloorPlan::nearestLine(glm::dvec2 point, double within) const {
    std::optional<LinedefId> nearest;
    for (const SectorId sector : sectorsNear({point - within, point + within})) {
        for (const Side& side : m_topology.sides(sector)) {
            if (const double distance = distanceToSegment(side.from, side.to, point); distance < within) {
                within = distance;
                nearest = side.line;
            }
        }
    }
    return nearest;
}

std::uint32_t FloorPlan::placeOf(SectorId sector) const {
    const Box2& box = shape(sector).bounds;
    // Cells are 16 units wide and fixed in the world, so that no edit elsewhere changes a sector's place.
    return box.empty() ? 0 : hilbertIndex(glm::uvec2(glm::clamp(box.centre() / 16.0 + 32768.0, 0.0, 65535.0)));
}

} // namespace wadwright
