#include "core/scene/camera/walker.h"

#include "core/base/tics.h"
#include "core/game/player.h"
#include "core/geometry/visibility/picking.h"
#include "core/sim/actors/walking.h"

namespace wadwright {
namespace {

constexpr float gravity = ticsPerSecond * ticsPerSecond; // This is one map unit per tic squared.
constexpr auto stepHeight = static_cast<float>(maxStepHeight);

/// Returns the height of the nearest drawn surface above or below a point, so slopes and 3D floors are included.
std::optional<float> traceVertically(const Level& level, glm::vec3 point, float upward) {
    constexpr std::array blends{Blend::Opaque, Blend::Sky};
    const Ray ray{point, {0, 0, upward}};
    return pickSurface(level.map(), level.geometry(), level.batcher(), ray, blends)
        .transform([&](const SurfaceHit& hit) { return ray.at(hit.distance).z; });
}

/// Returns the height of the floor that a player with feet at height `feet` would stand on.
float floorUnder(const Level& level, glm::vec2 point, float feet, SectorId sector) {
    return traceVertically(level, {point, feet + stepHeight + 0.5F}, -1)
        .or_else([&] { return traceVertically(level, {point, level.map().sectors[sector].ceilingHeight - 0.5}, -1); })
        .value_or(level.map().sectors[sector].floorHeight);
}

bool blocks(const Level& level, const Side& side, glm::dvec2 contact, float feet) {
    if (!side.other || level.map().linedefs[side.line].flags.has(LineFlag::Blocking))
        return true;
    const glm::dvec2 along = glm::normalize(side.to - side.from);
    const glm::vec2 beyond(contact + glm::dvec2(-along.y, along.x));
    const Sector& across = level.map().sectors[*side.other];
    const float floor = floorUnder(level, beyond, feet, *side.other);
    const float ceiling = across.ceilingHeight <= across.floorHeight
                              ? floor
                              : traceVertically(level, {beyond, floor + 0.5F}, 1).value_or(across.ceilingHeight);
    return floor > feet + stepHeight || ceiling - std::max(floor, feet) < playerHeight;
}

glm::dvec2 pushOutOfWalls(const Level& level, glm::dvec2 point, float feet) {
    for (const SectorId sector : level.geometry().sectorsNear({point - playerRadius, point + playerRadius})) {
        for (const Side& side : level.geometry().topology().sides(sector)) {
            if (side.from == side.to || leftOf(side.from, side.to, point) >= 0)
                continue;
            const glm::dvec2 contact = nearestOn({side.from, side.to}, point);
            if (const double distance = glm::distance(point, contact);
                distance < playerRadius && blocks(level, side, contact, feet))
                point = contact + (point - contact) * (playerRadius / distance);
        }
    }
    return point;
}

} // namespace

glm::vec3 Walker::walk(const Level& level, glm::vec3 eye, glm::vec2 step, float seconds) {
    glm::dvec2 point(eye);
    float feet = eye.z - Camera::eyeHeight;
    const int substeps = 1 + static_cast<int>(glm::length(glm::dvec2(step)) / (playerRadius / 2));
    std::optional<float> floor;
    for (int substep = 0; substep < substeps; ++substep) {
        const glm::dvec2 nextPoint = point + glm::dvec2(step) / static_cast<double>(substeps);
        if (!level.geometry().sectorAt(point)) {
            point = nextPoint;
        } else if (const glm::dvec2 pushedOut = pushOutOfWalls(level, pushOutOfWalls(level, nextPoint, feet), feet);
                   level.geometry().sectorAt(pushedOut)) {
            point = pushedOut;
        }
        floor = level.geometry().sectorAt(point).transform(
            [&](SectorId sector) { return floorUnder(level, point, feet, sector); });
        feet = std::max(feet, floor.value_or(feet));
    }
    m_fallSpeed += gravity * seconds;
    feet = std::max(feet - m_fallSpeed * seconds, floor.value_or(feet));
    if (feet <= floor.value_or(feet))
        m_fallSpeed = 0;
    return {point, feet + Camera::eyeHeight};
}

} // namespace wadwright
