#include "core/sim/walking.h"

#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

struct Opening {
    double bottom = 0;
    double top = 0;
};

/// Of a two-sided line.
Opening openingOf(const Map& map, const Side& side) {
    const Sector& near = map.sectors[side.sector];
    const Sector& far = map.sectors[*side.other];
    return {std::max(near.floorHeight, far.floorHeight), std::min(near.ceilingHeight, far.ceilingHeight)};
}

bool blocks(const Map& map, const Side& side) {
    const auto& flags = map.linedefs[side.line].flags;
    if (!side.other || flags.has(LineFlag::Blocking) || flags.has(LineFlag::BlockMonsters))
        return true;
    const Opening opening = openingOf(map, side);
    const double rise = map.sectors[*side.other].floorHeight - map.sectors[side.sector].floorHeight;
    return opening.top - opening.bottom < enemyHeight || std::abs(rise) > highestStep;
}

bool crosses(const Side& side, glm::dvec2 from, glm::dvec2 to) {
    return leftOf(side.from, side.to, from) * leftOf(side.from, side.to, to) < 0 &&
           leftOf(from, to, side.from) * leftOf(from, to, side.to) <= 0;
}

} // namespace

std::optional<Footing> walk(const Map& map, const FloorPlan& plan, const Footing& from, glm::dvec2 step) {
    Footing to = from;
    to.position += step;
    bool nearALine = false;
    for (const SectorId sector : plan.sectorsNear({to.position - enemyRadius, to.position + enemyRadius})) {
        for (const Side& side : plan.topology().sides(sector)) {
            const double distance = distanceToSegment(side.from, side.to, to.position);
            if (distance >= enemyRadius)
                continue;
            nearALine = true;
            const bool retreats = distance > distanceToSegment(side.from, side.to, from.position) &&
                                  !crosses(side, from.position, to.position);
            if (!retreats && blocks(map, side))
                return std::nullopt;
        }
    }
    if (nearALine)
        to.sector = plan.sectorAt(to.position);
    return to.sector ? std::optional(to) : std::nullopt;
}

std::vector<Footing> scatter(const Map& map, const FloorPlan& plan, glm::dvec2 around, std::size_t count,
                             std::mt19937_64& random) {
    constexpr double stride = enemyRadius * 0.8;
    constexpr double elbowRoom = 128;
    const Footing start{around, plan.sectorAt(around)};
    std::vector<Footing> spots;
    while (start.sector && spots.size() < count) {
        // Most set out from an earlier spot, so that a crowd flows round corners.
        Footing spot = spots.size() < 12 ? start : spots[random() % spots.size()];
        for (int leg = 0; leg < 2 || (leg < 8 && glm::distance(spot.position, around) < elbowRoom); ++leg) {
            const double angle = glm::radians(static_cast<double>(random() % 360));
            for (auto strides = 6 + random() % 6; strides > 0; --strides)
                spot = walk(map, plan, spot, stride * glm::dvec2(std::cos(angle), std::sin(angle))).value_or(spot);
        }
        spots.push_back(spot);
    }
    return spots;
}

bool inSight(const Map& map, const FloorPlan& plan, glm::dvec3 from, glm::dvec3 to) {
    const glm::dvec2 start(from);
    const glm::dvec2 end(to);
    for (const SectorId sector : plan.sectorsNear({glm::min(start, end), glm::max(start, end)})) {
        for (const Side& side : plan.topology().sides(sector)) {
            if (!crosses(side, start, end))
                continue;
            if (!side.other)
                return false;
            const double before = leftOf(side.from, side.to, start);
            const double z = glm::mix(from.z, to.z, before / (before - leftOf(side.from, side.to, end)));
            if (const Opening opening = openingOf(map, side); z <= opening.bottom || z >= opening.top)
                return false;
        }
    }
    return true;
}

} // namespace wadwright
