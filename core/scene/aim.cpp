#include "core/scene/aim.h"

#include "core/geometry/effects.h"
#include "core/geometry/visibility.h"
#include "core/scene/thing_boxes.h"
#include "core/sim/line_specials.h"

#include <glm/matrix.hpp>

namespace wadwright {
namespace {

/// About an enemy's radius.
constexpr float wallClearance = 24;

/// By the table and the buffer, as the draws go, so that a mesh is picked where it shows.
/// Returns how far off the nearest is.
float aimAtInstances(Aim& aim, const Scene& scene, const ShownInstances& shown, const Ray& ray, float within) {
    float enemyWithin = within;
    for (const ModelRange& range : shown.ranges()) {
        const Box3& bounds = shown.meshOf(range.model).restBounds;
        for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot) {
            const glm::mat4 matrix = shown.matrixOf(slot);
            if (!ray.hit(transformed(bounds, matrix)))
                continue;
            const glm::mat4 toModel = glm::inverse(matrix);
            const auto distance =
                Ray{toModel * glm::vec4(ray.origin, 1), toModel * glm::vec4(ray.direction, 0)}.hit(bounds);
            // From inside a mesh, every ray would hit it.
            if (!distance || *distance <= 0)
                continue;
            if (*distance < within) {
                within = *distance;
                aim.slot = slot;
                aim.thing = shown.actorIn(slot) ? shown.actorIn(slot)->thing : std::nullopt;
            }
            const Actor* actor = range.kind == InstanceKind::Skinned ? shown.actorIn(slot) : nullptr;
            if (actor && actor->isAlive() && *distance < enemyWithin) {
                enemyWithin = *distance;
                aim.enemySlot = slot;
                aim.enemy = scene.population().handleOf(actor->id);
            }
        }
    }
    return within;
}

std::optional<glm::dvec2> spawnSpotAt(const Scene& scene, const Ray& ray, const SurfaceHit& hit) {
    if (hit.blend == Blend::Sky)
        return std::nullopt;
    const glm::dvec2 landing(ray.at(hit.distance));
    const auto side =
        hit.surface.isWall() ? sideOf(scene.map(), LinedefId{hit.surface.element}, hit.surface.isBack) : std::nullopt;
    if (!side)
        return scene.level().plan().sectorAt(landing).transform([&](SectorId) { return landing; });
    const glm::dvec2 along = glm::normalize(side->to - side->from);
    for (const double clearance : {wallClearance, wallClearance / 3, 1.0F})
        if (const glm::dvec2 spot = landing + clearance * glm::dvec2(along.y, -along.x);
            scene.level().plan().sectorAt(spot))
            return spot;
    return std::nullopt;
}

bool isOnSolidSlab(const Level& level, const SurfaceHit& hit) {
    return !hit.surface.isWall() &&
           std::ranges::any_of(level.plan().effects().of(hit.sector).slabs,
                               [&](const Slab& slab) { return slab.isSolid && slab.line == hit.surface.slab; });
}

/// As in the game, Use goes by the plan alone: an open door has no wall left to point at.
std::optional<LinedefId> firstUsableLine(const Scene& scene, glm::dvec2 from, glm::dvec2 to) {
    const Map& map = scene.map();
    std::optional<LinedefId> first;
    double nearest = 1.001;
    for (const SectorId sector :
         scene.level().plan().sectorsNear({glm::min(from, to) - 1.0, glm::max(from, to) + 1.0})) {
        for (const Side& side : scene.level().plan().topology().sides(sector)) {
            const double before = leftOf(side.from, side.to, from);
            const double after = leftOf(side.from, side.to, to);
            const int number = map.linedefs[side.line].special;
            if (number == 0 || side.isBack || before >= 0 || after <= before ||
                leftOf(from, to, side.from) * leftOf(from, to, side.to) > 0)
                continue;
            const auto special = lineSpecial(scene.project()->tables, map, map.linedefs[side.line]);
            if (const double part = before / (before - after); part < nearest && special && special->isUsable()) {
                nearest = part;
                first = side.line;
            }
        }
    }
    return first;
}

} // namespace

Aim aimAlong(const Scene& scene, const Ray& ray, const Inspection& inspection) {
    const Level& level = scene.level();
    std::vector blends{Blend::Opaque};
    if (isInside(level.map(), level.plan(), Camera{ray.origin}))
        blends.push_back(Blend::Sky);
    const auto pick = [&] {
        return inspection.showsLevel() ? pickSurface(level.map(), level.plan(), level.batcher(), ray, blends)
                                       : std::nullopt;
    };
    const auto hit = pick();
    Aim aim;
    const float clear = aimAtInstances(aim, scene, ShownInstances(scene, inspection), ray,
                                       hit ? hit->distance : std::numeric_limits<float>::max());
    if (const auto sprite = inspection.showsLevel() ? spriteAlong(scene, ray, clear) : std::nullopt) {
        aim.thing = sprite;
        aim.slot.reset();
    }
    // A grate or a pane can be selected, but a click through it still spawns and kills.
    blends.insert(blends.end(), {Blend::Masked, Blend::Translucent});
    const auto nearest = pick();
    if (nearest && nearest->blend != Blend::Sky)
        aim.surface = nearest->surface.id();
    if (const auto& landing = nearest && isOnSolidSlab(level, *nearest) ? nearest : hit)
        if (const auto spot = spawnSpotAt(scene, ray, *landing))
            aim.thingSpot = glm::dvec3(*spot, ray.at(landing->distance).z);
    if (hit && hit->blend == Blend::Sky)
        aim.skyPlane =
            (hit->surface.isWall() ? SurfaceName{hit->sector.index, SurfacePart::Ceiling} : hit->surface).id();
    if (hit) {
        aim.spawnSpot = spawnSpotAt(scene, ray, *hit);
        aim.usableLine = firstUsableLine(scene, glm::dvec2(ray.origin), glm::dvec2(ray.at(hit->distance)));
    }
    return aim;
}

} // namespace wadwright
