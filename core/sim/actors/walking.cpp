#include "core/sim/actors/walking.h"

#include "core/game/player.h"
#include "core/geometry/sectors/sector_planes.h"

#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

struct Opening {
    double bottom = 0;
    double top = 0;
    double step = 0;
};

/// Returns the opening of a two-sided line, at a point on or near it.
Opening openingOf(const Map& map, const SectorGeometry& geometry, const Side& side, glm::dvec2 point) {
    const Planes inFront = realPlanesOf(map, geometry, side.sector);
    const Planes behind = realPlanesOf(map, geometry, *side.other);
    return {std::max(inFront.floor.at(point), behind.floor.at(point)),
            std::min(inFront.ceiling.at(point), behind.ceiling.at(point)),
            std::abs(inFront.floor.at(point) - behind.floor.at(point))};
}

bool blocksEnemy(const Map& map, const SectorGeometry& geometry, const Side& side, glm::dvec2 point) {
    const auto& flags = map.linedefs[side.line].flags;
    if (!side.other || flags.has(LineFlag::Blocking) || flags.has(LineFlag::BlockMonsters))
        return true;
    const Opening opening = openingOf(map, geometry, side, point);
    return opening.top - opening.bottom < enemyHeight || opening.step > maxStepHeight;
}

bool crosses(const Side& side, glm::dvec2 from, glm::dvec2 to) {
    return leftOf(side.from, side.to, from) * leftOf(side.from, side.to, to) < 0 &&
           leftOf(from, to, side.from) * leftOf(from, to, side.to) <= 0;
}

} // namespace

std::vector<Side> sidesNear(const SectorGeometry& geometry, glm::dvec2 point, double maxDistance) {
    std::vector<Side> sides;
    for (const SectorId sector : geometry.sectorsNear({point - maxDistance, point + maxDistance}))
        for (const Side& side : geometry.topology().sides(sector))
            if (Box2{glm::min(side.from, side.to) - maxDistance, glm::max(side.from, side.to) + maxDistance}.contains(
                    point) &&
                distanceToSegment(side.from, side.to, point) < maxDistance)
                sides.push_back(side);
    return sides;
}

std::optional<ThingPlacement> walk(const Map& map, const SectorGeometry& geometry, const ThingPlacement& from,
                                   glm::dvec2 step) {
    return walk(map, geometry, from, step, sidesNear(geometry, from.position + step, enemyRadius));
}

std::optional<ThingPlacement> walk(const Map& map, const SectorGeometry& geometry, const ThingPlacement& from,
                                   glm::dvec2 step, std::span<const Side> nearby) {
    ThingPlacement to = from;
    to.position += step;
    bool mayHaveCrossed = !from.sector && !nearby.empty();
    for (const Side& side : nearby) {
        const double distance = distanceToSegment(side.from, side.to, to.position);
        if (distance >= enemyRadius)
            continue;
        mayHaveCrossed |= distance <= glm::length(step) + 0.01;
        const auto movesAway = [&] {
            return distance > distanceToSegment(side.from, side.to, from.position) &&
                   !crosses(side, from.position, to.position);
        };
        if (blocksEnemy(map, geometry, side, to.position) && !movesAway())
            return std::nullopt;
    }
    if (mayHaveCrossed || (to.sector && geometry.effects().of(*to.sector).slopes[0] != Slope{}))
        to = placedInSector(to, geometry);
    return to.sector ? std::optional(to) : std::nullopt;
}

std::vector<ThingPlacement> scatter(const Map& map, const SectorGeometry& geometry, glm::dvec2 around,
                                    std::size_t count, std::mt19937_64& random) {
    constexpr double stride = enemyRadius * 0.8;
    constexpr double minDistance = 128;
    const ThingPlacement start = placedInSector({around}, geometry);
    std::vector<ThingPlacement> spots;
    while (start.sector && spots.size() < count) {
        // Most walks start from an earlier position, so that a crowd spreads around corners.
        ThingPlacement spot = spots.size() < 12 ? start : spots[random() % spots.size()];
        for (int leg = 0; leg < 2 || (leg < 8 && glm::distance(spot.position, around) < minDistance); ++leg) {
            const double angle = glm::radians(static_cast<double>(random() % 360));
            for (auto strides = 6 + random() % 6; strides > 0; --strides)
                spot = walk(map, geometry, spot, stride * glm::dvec2(std::cos(angle), std::sin(angle))).value_or(spot);
        }
        spots.push_back(spot);
    }
    return spots;
}

bool hasLineOfSight(const Map& map, const SectorGeometry& geometry, glm::dvec3 from, glm::dvec3 to) {
    const glm::dvec2 start(from);
    const glm::dvec2 end(to);
    for (const SectorId sector : geometry.sectorsNear({glm::min(start, end), glm::max(start, end)})) {
        for (const Side& side : geometry.topology().sides(sector)) {
            if (!crosses(side, start, end))
                continue;
            if (!side.other)
                return false;
            const double before = leftOf(side.from, side.to, start);
            const glm::dvec3 point = glm::mix(from, to, before / (before - leftOf(side.from, side.to, end)));
            const Opening opening = openingOf(map, geometry, side, glm::dvec2(point));
            if (point.z <= opening.bottom || point.z >= opening.top)
                return false;
        }
    }
    return true;
}

} // namespace wadwright
