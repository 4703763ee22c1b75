#include "core/edit/slab_placing.h"

#include "core/geometry/sector_space.h"

#include <cmath>

namespace wadwright {
namespace {

/// The heights in one sector, as a thing counts them: up from the floor, or down from the ceiling.
class Storeys {
public:
    Storeys(const Map& map, const FloorPlan& plan, SectorId sector, bool hangs) : m_sign(hangs ? -1 : 1) {
        const Planes own = realPlanesOf(map, plan, sector);
        m_base = hangs ? own.ceiling : own.floor;
        for (const Slab& slab : plan.effects().of(sector).slabs)
            if (const Planes planes = planesOf(map, plan, slab); slab.isSolid)
                m_supports.push_back(hangs ? planes.floor : planes.ceiling);
    }

    [[nodiscard]] double heightOf(glm::dvec3 point) const { return m_sign * (point.z - m_base.at(glm::dvec2(point))); }

    /// The height at `position` of what holds a thing that is at `height` over `spot`.
    [[nodiscard]] double supportOf(glm::dvec2 spot, double height, glm::dvec2 position) const {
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

Thing placedAmongSlabs(const Map& map, const FloorPlan& plan, Thing model, bool hangs, glm::dvec3 aimed,
                       glm::dvec2 position) {
    // Rounded up, so that it is never stuck inside a sloped one.
    const auto support = [&](const Storeys& storeys, glm::dvec2 spot, double height, glm::dvec2 at) {
        const double parts = map.format == MapFormat::Udmf ? 1000 : 1;
        return std::ceil(storeys.supportOf(spot, height, at) * parts - 1e-3) / parts;
    };
    const bool isAbsolute = model.type >= 1500 && model.type <= 1505;
    if (map.format != MapFormat::Doom && !isAbsolute) {
        if (const auto sector = plan.sectorAt(model.position))
            model.height -= support({map, plan, *sector, hangs}, model.position, model.height, model.position);
        if (const auto sector = plan.sectorAt(glm::dvec2(aimed))) {
            const Storeys storeys(map, plan, *sector, hangs);
            model.height += support(storeys, glm::dvec2(aimed), storeys.heightOf(aimed), position);
        }
    }
    model.position = position;
    return model;
}

} // namespace wadwright
