#include "core/scene/camera/start_camera.h"

#include "core/geometry/sectors/sector_planes.h"
#include "core/map/things.h"

namespace wadwright {
namespace {

/// Returns how far above the floor the thing stands if it was placed on or inside a solid 3D floor, and otherwise 0.
double floor3dHeightUnder(const Thing& thing, const Level& level) {
    const ThingPlacement placement = placedInSector({thing.position}, level.geometry());
    double rise = 0;
    if (!placement.sector)
        return rise;
    const double floor = placement.feet(level.map()).z;
    for (const Floor3d& floor3d : level.geometry().effects().of(*placement.sector).floors3d)
        if (const Planes planes = planesOf(level.map(), level.geometry(), floor3d);
            floor3d.isSolid && planes.floor.at(thing.position) <= floor + thing.height)
            rise = std::max(rise, planes.ceiling.at(thing.position) - floor);
    return rise;
}

const Thing* startIn(const Map& map, const GameTables& tables) {
    if (const auto start = playerStartOf(map))
        return &map.things[*start];
    for (const ThingId id : map.things.ids())
        if (const ThingType* type = tables.thing(map.things[id].type); type && type->category == ThingCategory::Player)
            return &map.things[id];
    return nullptr;
}

} // namespace

Camera startCameraOf(const Scene& scene) {
    const Map& map = scene.map();
    const Level& level = scene.level();
    const Thing* start = startIn(map, scene.project()->tables);
    if (start)
        return {scene.eyeAt(start->position) + glm::vec3(0, 0, floor3dHeightUnder(*start, level)),
                static_cast<float>(start->angle)};

    const FlatMesh* largest = nullptr;
    for (const SectorId sector : map.sectors.ids())
        if (const FlatMesh& mesh = level.geometry().shape(sector).mesh; mesh.area() > (largest ? largest->area() : 0))
            largest = &mesh;
    if (largest) {
        const auto corner = [&](std::size_t n) { return largest->vertices[largest->indices[n]]; };
        const glm::dvec2 point = (corner(0) + corner(1) + corner(2)) / 3.0;
        return {scene.eyeAt(point), 90};
    }
    const Box2& bounds = level.geometry().bounds();
    return {scene.eyeAt(bounds.empty() ? glm::dvec2() : glm::dvec2(bounds.centre().x, bounds.low.y - 128)), 90};
}

} // namespace wadwright
