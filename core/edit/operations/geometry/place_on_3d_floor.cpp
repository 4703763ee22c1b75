#include "core/edit/operations/geometry/place_on_3d_floor.h"

#include "core/geometry/sectors/sector_planes.h"

#include <cmath>

namespace wadwright {
namespace {

/// The surfaces in one sector that can support a thing. Heights are measured like a thing's height: up from the floor,
/// or down from the ceiling for a hanging thing.
class SupportSurfaces {
public:
    SupportSurfaces(const Map& map, const SectorGeometry& geometry, SectorId sector, bool hangs)
        : m_sign(hangs ? -1 : 1) {
        const Planes sectorPlanes = realPlanesOf(map, geometry, sector);
        m_base = hangs ? sectorPlanes.ceiling : sectorPlanes.floor;
        for (const Floor3d& floor3d : geometry.effects().of(sector).floors3d)
            if (const Planes planes = planesOf(map, geometry, floor3d); floor3d.isSolid)
                m_supports.push_back(hangs ? planes.floor : planes.ceiling);
    }

    [[nodiscard]] double heightOf(glm::dvec3 point) const { return m_sign * (point.z - m_base.at(glm::dvec2(point))); }

    /// Finds the surface that supports a thing at `height` above `spot`, and returns its height at `position`.
    [[nodiscard]] double supportHeightAt(glm::dvec2 spot, double height, glm::dvec2 position) const {
        constexpr double tolerance = 0.5;
        Plane best = m_base;
        for (const Plane& plane : m_supports)
            if (heightOf(plane, spot) <= height + tolerance && heightOf(plane, spot) > heightOf(best, spot))
                best = plane;
        return std::max(heightOf(best, position), 0.0);
    }

private:
    [[nodiscard]] double heightOf(const Plane& plane, glm::dvec2 at) const { return heightOf({at, plane.at(at)}); }

    double m_sign;
    Plane m_base;
    std::vector<Plane> m_supports;
};

} // namespace

Thing placedAmong3dFloors(const Map& map, const SectorGeometry& geometry, Thing thing, bool hangs,
                          glm::dvec3 pickedPoint, glm::dvec2 position) {
    // Round up, so that the thing never ends up inside a sloped 3D floor.
    const auto roundedSupportHeight = [&](const SupportSurfaces& supports, glm::dvec2 spot, double height,
                                          glm::dvec2 at) {
        const double precision = map.format == MapFormat::Udmf ? 1000 : 1;
        return std::ceil(supports.supportHeightAt(spot, height, at) * precision - 1e-3) / precision;
    };
    const bool isAbsolute = thing.type >= 1500 && thing.type <= 1505;
    if (map.format != MapFormat::Doom && !isAbsolute) {
        if (const auto sector = geometry.sectorAt(thing.position))
            thing.height -=
                roundedSupportHeight({map, geometry, *sector, hangs}, thing.position, thing.height, thing.position);
        if (const auto sector = geometry.sectorAt(glm::dvec2(pickedPoint))) {
            const SupportSurfaces supports(map, geometry, *sector, hangs);
            thing.height +=
                roundedSupportHeight(supports, glm::dvec2(pickedPoint), supports.heightOf(pickedPoint), position);
        }
    }
    thing.position = position;
    return thing;
}

} // namespace wadwright
