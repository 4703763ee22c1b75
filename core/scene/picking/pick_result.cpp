#include "core/scene/picking/pick_result.h"

#include "core/geometry/effects/level_effects.h"
#include "core/geometry/visibility/visibility.h"
#include "core/scene/picking/thing_boxes.h"
#include "core/sim/specials/line_specials.h"

#include <glm/matrix.hpp>

namespace wadwright {
namespace {

/// The distance kept between a spawn position and a wall. It is about an enemy's radius.
constexpr float wallClearance = 24;

/// Finds the nearest model instance and returns its distance. It reads the offsets table and the matrix buffer, as the
/// draw calls do, so that a mesh is picked where it appears on screen.
float pickInstances(PickResult& result, const Scene& scene, const DisplayedInstances& displayed, const Ray& ray,
                    float maxDistance) {
    float maxEnemyDistance = maxDistance;
    for (const ModelRange& range : displayed.ranges()) {
        const Box3& bounds = displayed.meshOf(range.model).idleBounds;
        for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot) {
            const glm::mat4 matrix = displayed.matrixOf(slot);
            if (!ray.hit(transformed(bounds, matrix)))
                continue;
            const glm::mat4 toModel = glm::inverse(matrix);
            const auto distance =
                Ray{toModel * glm::vec4(ray.origin, 1), toModel * glm::vec4(ray.direction, 0)}.hit(bounds);
            // Skip a mesh that contains the camera, because every ray would hit it.
            if (!distance || *distance <= 0)
                continue;
            if (*distance < maxDistance) {
                maxDistance = *distance;
                result.slot = slot;
                result.thing = displayed.actorIn(slot) ? displayed.actorIn(slot)->thing : std::nullopt;
            }
            const Actor* actor = range.kind == InstanceKind::Skinned ? displayed.actorIn(slot) : nullptr;
            if (actor && actor->isAlive() && *distance < maxEnemyDistance) {
                maxEnemyDistance = *distance;
                result.enemySlot = slot;
                result.enemy = scene.actors().handleOf(actor->id);
            }
        }
    }
    return maxDistance;
}

std::optional<glm::dvec2> spawnSpotAt(const Scene& scene, const Ray& ray, const SurfaceHit& hit) {
    if (hit.blend == Blend::Sky)
        return std::nullopt;
    const glm::dvec2 impact(ray.at(hit.distance));
    const auto side =
        hit.surface.isWall() ? sideOf(scene.map(), LinedefId{hit.surface.element}, hit.surface.isBack) : std::nullopt;
    if (!side)
        return scene.level().geometry().sectorAt(impact).transform([&](SectorId) { return impact; });
    const glm::dvec2 along = glm::normalize(side->to - side->from);
    for (const double clearance : {wallClearance, wallClearance / 3, 1.0F})
        if (const glm::dvec2 spot = impact + clearance * glm::dvec2(along.y, -along.x);
            scene.level().geometry().sectorAt(spot))
            return spot;
    return std::nullopt;
}

bool isOnSolid3dFloor(const Level& level, const SurfaceHit& hit) {
    return !hit.surface.isWall() &&
           std::ranges::any_of(level.geometry().effects().of(hit.sector).floors3d, [&](const Floor3d& floor3d) {
               return floor3d.isSolid && floor3d.line == hit.surface.floor3d;
           });
}

/// As in the game, Use is traced in 2D and ignores heights, because an open door has no wall left to point at.
std::optional<LinedefId> firstUsableLine(const Scene& scene, glm::dvec2 from, glm::dvec2 to) {
    const Map& map = scene.map();
    std::optional<LinedefId> first;
    double nearest = 1.001;
    for (const SectorId sector :
         scene.level().geometry().sectorsNear({glm::min(from, to) - 1.0, glm::max(from, to) + 1.0})) {
        for (const Side& side : scene.level().geometry().topology().sides(sector)) {
            const double before = leftOf(side.from, side.to, from);
            const double after = leftOf(side.from, side.to, to);
            const int number = map.linedefs[side.line].special;
            if (number == 0 || side.isBack || before >= 0 || after <= before ||
                leftOf(from, to, side.from) * leftOf(from, to, side.to) > 0)
                continue;
            const auto special = lineSpecial(scene.project()->tables, map, map.linedefs[side.line]);
            if (const double fraction = before / (before - after);
                fraction < nearest && special && special->isUsable()) {
                nearest = fraction;
                first = side.line;
            }
        }
    }
    return first;
}

} // namespace

PickResult pickAlongRay(const Scene& scene, const Ray& ray, const InspectorState& inspectorState) {
    const Level& level = scene.level();
    std::vector blends{Blend::Opaque};
    if (isInside(level.map(), level.geometry(), Camera{ray.origin}))
        blends.push_back(Blend::Sky);
    const auto pickLevel = [&] {
        return inspectorState.showsLevel() ? pickSurface(level.map(), level.geometry(), level.batcher(), ray, blends)
                                           : std::nullopt;
    };
    const auto hit = pickLevel();
    PickResult result;
    const float instanceDistance = pickInstances(result, scene, DisplayedInstances(scene, inspectorState), ray,
                                                 hit ? hit->distance : std::numeric_limits<float>::max());
    if (const auto sprite = inspectorState.showsLevel() ? pickSprite(scene, ray, instanceDistance) : std::nullopt) {
        result.thing = sprite;
        result.slot.reset();
    }
    // Masked and translucent surfaces can be selected, but a click still spawns and kills through them.
    blends.insert(blends.end(), {Blend::Masked, Blend::Translucent});
    const auto nearest = pickLevel();
    if (nearest && nearest->blend != Blend::Sky)
        result.surface = nearest->surface.id();
    if (const auto& impact = nearest && isOnSolid3dFloor(level, *nearest) ? nearest : hit)
        if (const auto spot = spawnSpotAt(scene, ray, *impact))
            result.thingSpot = glm::dvec3(*spot, ray.at(impact->distance).z);
    if (hit && hit->blend == Blend::Sky)
        result.skyPlane =
            (hit->surface.isWall() ? SurfaceRef{hit->sector.index, SurfacePart::Ceiling} : hit->surface).id();
    if (hit) {
        result.spawnSpot = spawnSpotAt(scene, ray, *hit);
        result.usableLine = firstUsableLine(scene, glm::dvec2(ray.origin), glm::dvec2(ray.at(hit->distance)));
    }
    return result;
}

} // namespace wadwright
