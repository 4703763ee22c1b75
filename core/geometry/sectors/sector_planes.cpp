#include "core/geometry/sectors/sector_planes.h"

#include <algorithm>

namespace wadwright {

Planes realPlanesOf(const Map& map, const SectorGeometry& geometry, SectorId sector) {
    const auto& slopes = geometry.effects().of(sector).slopes;
    return {{map.sectors[sector].floorHeight, slopes[0]}, {map.sectors[sector].ceilingHeight, slopes[1]}};
}

Planes drawnPlanesOf(const Map& map, const SectorGeometry& geometry, SectorId sector) {
    const Planes real = realPlanesOf(map, geometry, sector);
    const auto& water = geometry.effects().of(sector).water;
    if (!water)
        return real;
    const Planes control = realPlanesOf(map, geometry, water->control);
    if (!water->showsControlFlats)
        return {control.floor, water->onlyFloor ? real.ceiling : control.ceiling};
    // When the control sector's flats are used, its planes apply only where they lie within the real sector.
    return {control.floor.height > real.floor.height ? control.floor : real.floor,
            !water->onlyFloor && control.ceiling.height < real.ceiling.height ? control.ceiling : real.ceiling};
}

Planes planesOf(const Map& map, const SectorGeometry& geometry, const Floor3d& floor3d) {
    const Planes control = realPlanesOf(map, geometry, floor3d.control);
    if (floor3d.isInverted)
        return {control.ceiling, control.floor};
    return {floor3d.isThin ? control.ceiling : control.floor, control.ceiling};
}

bool blocksView(const Map& map, const SectorGeometry& geometry, const Side& side) {
    if (!side.other)
        return true;
    const Planes inFront = drawnPlanesOf(map, geometry, side.sector);
    const Planes behind = drawnPlanesOf(map, geometry, *side.other);
    const auto isClosedBetween = [&](const Plane& ceiling, const Plane& floor) {
        return ceiling.at(side.from) <= floor.at(side.from) && ceiling.at(side.to) <= floor.at(side.to);
    };
    if (isClosedBetween(behind.ceiling, inFront.floor) || isClosedBetween(inFront.ceiling, behind.floor))
        return true;
    // A zero-height sector is not a closed door if both ceilings are sky. It is a low wall with sky above it.
    return (isClosedBetween(behind.ceiling, behind.floor) || isClosedBetween(inFront.ceiling, inFront.floor)) &&
           (!isSky(map, map.sectors[side.sector].ceilingTexture) ||
            !isSky(map, map.sectors[*side.other].ceilingTexture));
}

Box3 boxAround(const Map& map, const SectorGeometry& geometry, SectorId sector) {
    const Box2& bounds = geometry.shape(sector).bounds;
    if (bounds.empty())
        return {};
    Box3 box;
    const auto add = [&](const Planes& planes) {
        for (const Plane& plane : {planes.floor, planes.ceiling}) {
            const double middle = plane.at(bounds.centre());
            const double rise = glm::dot(glm::abs(plane.slope.gradient), bounds.size()) / 2;
            box.add(glm::vec3(bounds.low, middle - rise));
            box.add(glm::vec3(bounds.high, middle + rise));
        }
    };
    add(realPlanesOf(map, geometry, sector));
    if (isSky(map, map.sectors[sector].ceilingTexture))
        box.add(glm::vec3(bounds.high, skyHeight));
    const SectorEffects& effects = geometry.effects().of(sector);
    if (effects.water)
        add(drawnPlanesOf(map, geometry, sector));
    for (const Floor3d& floor3d : effects.floors3d)
        add(planesOf(map, geometry, floor3d));
    return box;
}

std::vector<LightBand> lightBandsOf(const Map& map, const SectorGeometry& geometry, SectorId sector) {
    std::vector<Floor3d> floors3d = geometry.effects().of(sector).floors3d;
    std::vector<LightBand> bands;
    if (floors3d.empty())
        return bands;
    const glm::dvec2 centre = geometry.shape(sector).bounds.centre();
    std::ranges::stable_sort(floors3d, std::greater{}, [&](const Floor3d& floor3d) {
        return planesOf(map, geometry, floor3d).ceiling.at(centre);
    });
    SectorId below = sector;
    for (const Floor3d& floor3d : floors3d) {
        if (floor3d.light == Floor3d::Light::None)
            continue;
        const Planes planes = planesOf(map, geometry, floor3d);
        bands.push_back({planes.ceiling, floor3d.control});
        if (floor3d.light == Floor3d::Light::Inside)
            bands.push_back({planes.floor, below});
        else
            below = floor3d.control;
    }
    std::ranges::stable_sort(bands, std::greater{}, [&](const LightBand& band) { return band.top.at(centre); });
    return bands;
}

SectorId lightSourceAt(std::span<const LightBand> bands, SectorId own, glm::dvec3 point) {
    for (const LightBand& band : bands)
        if (band.top.at(glm::dvec2(point)) > point.z)
            own = band.source;
    return own;
}

} // namespace wadwright
