#include "core/scene/aim.h"

#include "core/geometry/visibility.h"
#include "core/sim/line_specials.h"

#include <glm/matrix.hpp>

namespace wadwright {
namespace {

/// About an enemy's radius.
constexpr float wallClearance = 24;

/// By the table and the buffer, as the draws go, so that an enemy is picked where it shows.
std::optional<Handle> nearestEnemy(const Scene& scene, const Ray& ray, float within) {
    std::optional<Handle> nearest;
    const Layout& layout = scene.population().layout();
    for (const ModelRange& range : layout.ranges()) {
        for (std::uint32_t slot = range.run.first; slot < std::min(range.run.end(), layout.matrices().size()); ++slot) {
            const auto handle = range.kind == InstanceKind::Skinned ? layout.ownerOf(slot) : std::nullopt;
            if (const Actor* actor = handle ? scene.population().find(*handle) : nullptr; !actor || !actor->isAlive())
                continue;
            const glm::mat4 toModel = glm::inverse(layout.matrices()[slot]);
            const Ray local{toModel * glm::vec4(ray.origin, 1), toModel * glm::vec4(ray.direction, 0)};
            // From inside an enemy, every ray would hit it.
            if (const auto distance = local.hit(scene.models()[range.model].restBounds);
                distance > 0 && distance < within) {
                within = *distance;
                nearest = handle;
            }
        }
    }
    return nearest;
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

/// As in the game, Use goes by the plan alone: an open door has no wall left to point at.
std::optional<LinedefId> firstUsableLine(const Scene& scene, glm::dvec2 from, glm::dvec2 to) {
    const Map& map = scene.map();
    if (map.format != MapFormat::Doom)
        return std::nullopt;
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
            const auto special = lineSpecial(scene.project()->tables, number);
            if (const double part = before / (before - after); part < nearest && special && special->isUsable()) {
                nearest = part;
                first = side.line;
            }
        }
    }
    return first;
}

} // namespace

Aim aimAlong(const Scene& scene, const Ray& ray) {
    const Level& level = scene.level();
    std::vector blends{Blend::Opaque};
    if (isInside(level.map(), level.plan(), Camera{ray.origin}))
        blends.push_back(Blend::Sky);
    const auto hit = pickSurface(level.map(), level.plan(), level.batcher(), ray, blends);
    Aim aim{.enemy = nearestEnemy(scene, ray, hit ? hit->distance : std::numeric_limits<float>::max())};
    if (hit) {
        aim.spawnSpot = spawnSpotAt(scene, ray, *hit);
        aim.usableLine = firstUsableLine(scene, glm::dvec2(ray.origin), glm::dvec2(ray.at(hit->distance)));
    }
    return aim;
}

} // namespace wadwright
