#include "core/geometry/visibility/visibility.h"

#include "core/geometry/sectors/sector_planes.h"

#include <algorithm>
#include <queue>

namespace wadwright {
namespace {

/// A wall only occludes what lies beyond its far end, so long walls are split into pieces.
constexpr double maxOccluderLength = 192;
constexpr double maxPieces = 32;

class PortalTraversal {
public:
    PortalTraversal(const Map& map, const SectorGeometry& geometry, const Camera& camera, float aspect)
        : m_map(map), m_geometry(geometry), m_eye(camera.position), m_entered(map.sectors.idLimit()),
          m_nearRadius(Camera::nearPlane * glm::length(camera.rayThrough({1, 1}, aspect).direction) *
                       Camera::verticalStretch) {
        closeOutsideView(camera, aspect);
    }

    /// Returns false if walls cannot be trusted as occluders from this position.
    bool run(SectorId start) {
        if (!m_geometry.shape(start).mesh.contains(glm::dvec2(m_eye)) || !isClearOfFloorAndCeiling(start) ||
            !enter(start))
            return false;
        while (!m_events.empty()) {
            const Event event = m_events.top();
            m_events.pop();
            m_distance = std::max(m_distance, event.distance);
            if (!event.nextSector)
                clipper.close(event.arc, m_distance);
            else if (!m_entered[event.nextSector->index] && !clipper.isClosed(event.arc) && !enter(*event.nextSector))
                return false;
        }
        return true;
    }

    [[nodiscard]] bool entered(SectorId sector) const { return m_entered[sector.index]; }

    std::vector<std::uint32_t> sectors;
    AngleClipper clipper;

private:
    /// A portal, queued at the distance of its nearest point, or a wall, queued at the distance of its far end.
    struct Event {
        double distance = 0;
        Arc arc;
        std::optional<SectorId> nextSector;
        bool operator<(const Event& other) const { return distance > other.distance; }
    };

    void closeOutsideView(const Camera& camera, float aspect) {
        const glm::dvec2 right(camera.right());
        const glm::dvec2 ahead(-right.y, right.x);
        double spread = 0;
        for (const float y : {-1.0F, 1.0F}) {
            const glm::dvec2 corner(camera.rayThrough({1, y}, aspect).direction);
            // When the camera looks steeply up or down, the view includes every horizontal direction.
            if (glm::dot(corner, ahead) < 0.01)
                return;
            spread = std::max(spread, 1.001 * glm::dot(corner, right) / glm::dot(corner, ahead));
        }
        clipper.close(Arc::between(ahead - spread * right, ahead + spread * right), 0);
    }

    /// Marks the sector as visible and queues its sides. Returns false if its walls cannot be trusted as occluders.
    bool enter(SectorId sector) {
        m_entered[sector.index] = true;
        sectors.push_back(sector.index);
        const auto [floor, ceiling] = drawnPlanesOf(m_map, m_geometry, sector);
        const glm::dvec2 centre = m_geometry.shape(sector).bounds.centre();
        const bool insideOut = ceiling.at(centre) < floor.at(centre);
        return m_geometry.shape(sector).isValid && !insideOut &&
               std::ranges::all_of(m_geometry.topology().sides(sector),
                                   [this](const Side& side) { return queueSide(side); });
    }

    bool queueSide(const Side& side) {
        const glm::dvec2 eye(m_eye);
        const double nearest = distanceToSegment(side.from, side.to, eye);
        if (nearest <= m_nearRadius) {
            // The near plane may clip this line. A clipped wall no longer hides what is behind it, and a clipped portal
            // must count as open in every direction.
            if (!side.other || !isClearOfFloorAndCeiling(side.sector) || !isClearOfFloorAndCeiling(*side.other))
                return false;
            m_events.push({0, {0, 4}, side.other});
        } else if (leftOf(side.from, side.to, eye) < 0) {
            if (blocksView(m_map, m_geometry, side))
                queueWall(side.from - eye, side.to - eye);
            else if (!entered(*side.other))
                m_events.push({nearest, Arc::between(side.to - eye, side.from - eye), side.other});
        }
        return true;
    }

    void queueWall(glm::dvec2 left, glm::dvec2 right) {
        if (clipper.isClosed(Arc::between(right, left)))
            return;
        const int pieces =
            static_cast<int>(std::min(std::ceil(glm::distance(left, right) / maxOccluderLength), maxPieces));
        glm::dvec2 from = left;
        for (int piece = 1; piece <= pieces; ++piece) {
            const glm::dvec2 to = piece == pieces ? right : glm::mix(left, right, static_cast<double>(piece) / pieces);
            m_events.push({std::max(glm::length(from), glm::length(to)), Arc::between(to, from)});
            from = to;
        }
    }

    [[nodiscard]] bool isClearOfFloorAndCeiling(SectorId sector) const {
        const auto [floor, ceiling] = drawnPlanesOf(m_map, m_geometry, sector);
        const auto margin = [this](const Plane& plane) {
            return m_nearRadius * (1 + glm::length(plane.slope.gradient));
        };
        const glm::dvec2 eye(m_eye);
        return m_eye.z - margin(floor) > floor.at(eye) && m_eye.z + margin(ceiling) < ceiling.at(eye);
    }

    const Map& m_map;
    const SectorGeometry& m_geometry;
    glm::dvec3 m_eye;
    std::vector<bool> m_entered;
    double m_nearRadius; ///< The distance from the eye to a corner of the near plane.
    double m_distance = 0;
    std::priority_queue<Event> m_events;
};

} // namespace

bool isInside(const Map& map, const SectorGeometry& geometry, const Camera& camera) {
    const glm::dvec2 eye(camera.position);
    const auto sector = geometry.sectorAt(eye);
    if (!sector)
        return false;
    const Planes real = realPlanesOf(map, geometry, *sector);
    const Planes drawn = drawnPlanesOf(map, geometry, *sector);
    return camera.position.z >= std::min(real.floor.at(eye), drawn.floor.at(eye)) &&
           camera.position.z <= std::max(real.ceiling.at(eye), drawn.ceiling.at(eye));
}

Visibility::Visibility(const Map& map, const SectorGeometry& geometry, const Camera& camera, float aspect)
    : m_eye(camera.position), m_frustum(camera, aspect) {
    const auto inView = [&](SectorId sector) {
        const Box3 sectorBox = boxAround(map, geometry, sector);
        // A self-referencing area is drawn at the heights of its surrounding sector, which can be anything.
        const glm::vec3 heightMargin(0, 0, geometry.surroundingSectorOf(sector) ? 2 * skyHeight : 0);
        return !sectorBox.empty() && m_frustum.touches({sectorBox.low - heightMargin, sectorBox.high + heightMargin});
    };

    PortalTraversal traversal(map, geometry, camera, aspect);
    const auto start = geometry.sectorAt(m_eye);
    if (start && traversal.run(*start)) {
        m_clipper = traversal.clipper;
        m_sectors = std::move(traversal.sectors);
        std::erase_if(m_sectors, [&](std::uint32_t sector) { return !inView(SectorId{sector}); });
        for (const SectorId sector : geometry.nonPortalSectors()) {
            const Box2& bounds = geometry.shape(sector).bounds;
            if (!traversal.entered(sector) && inView(sector) &&
                !m_clipper->hides({bounds.low - m_eye, bounds.high - m_eye}))
                m_sectors.push_back(sector.index);
        }
        return;
    }

    std::vector<std::pair<double, std::uint32_t>> byDistance;
    for (const SectorId sector : map.sectors.ids())
        if (const Box2& bounds = geometry.shape(sector).bounds; inView(sector))
            byDistance.emplace_back(glm::distance(m_eye, glm::clamp(m_eye, bounds.low, bounds.high)), sector.index);
    std::ranges::sort(byDistance);
    m_sectors = byDistance | std::views::values | std::ranges::to<std::vector>();
}

bool Visibility::maySee(const Box3& box) const {
    return m_frustum.touches(box) &&
           !(m_clipper && m_clipper->hides({glm::dvec2(box.low) - m_eye, glm::dvec2(box.high) - m_eye}));
}

} // namespace wadwright
