#include "core/sim/specials/sector_search.h"

#include "core/map/dialect.h"
#include "core/sim/specials/action_specials.h"

#include <algorithm>
#include <set>

namespace wadwright {

int basicSectorSpecial(const Map& map, Game game, SectorId sector) {
    const int special = map.sectors[sector].special;
    if (special == 0)
        return 0;
    // ZDoom numbers Doom's sector specials from 65. Heretic's go up to 63, and its special 4 is lava that does not
    // strobe.
    if (hasHexenSpecials(map))
        return std::max((special & 255) - 64, 0);
    if (game == Game::Heretic)
        return (special & 63) == 4 ? 0 : special & 63;
    return special & basicSectorMask;
}

std::vector<SectorId> sectorsActedOn(const Map& map, const TagIndex<Sector>& tags, LinedefId line,
                                     const LineSpecial& special) {
    if (actsOnBackSector(map, special)) {
        const auto back = sideOf(map, line, true);
        return back ? std::vector{back->sector} : std::vector<SectorId>{};
    }
    const auto tagged = tags.find(special.tag);
    return {tagged.begin(), tagged.end()};
}

auto SectorNeighbours::sectors() const {
    return m_sides | std::views::filter([](const Side& side) { return side.other && side.other != side.sector; }) |
           std::views::transform([this](const Side& side) -> const Sector& { return m_map.sectors[*side.other]; });
}

double SectorNeighbours::lowest(SectorPlane plane) const {
    double height = sectorHeightLimit;
    for (const Sector& sector : sectors())
        height = std::min(height, planeHeight(sector, plane));
    return height;
}

double SectorNeighbours::highest(SectorPlane plane) const {
    double height = -sectorHeightLimit;
    for (const Sector& sector : sectors())
        height = std::max(height, planeHeight(sector, plane));
    return height;
}

double SectorNeighbours::next(SectorPlane plane, double from, bool up) const {
    const auto isBeyond = [up](double a, double b) { return up ? a > b : a < b; };
    double nearest = from;
    for (const Sector& sector : sectors()) {
        const double height = planeHeight(sector, plane);
        if (isBeyond(height, from) && (nearest == from || isBeyond(nearest, height)))
            nearest = height;
    }
    return nearest;
}

const Sector* SectorNeighbours::firstAt(SectorPlane plane, double height) const {
    for (const Sector& sector : sectors())
        if (planeHeight(sector, plane) == height)
            return &sector;
    return nullptr;
}

int SectorNeighbours::darkest(int limit) const {
    for (const Sector& sector : sectors())
        limit = std::min(limit, sector.light);
    return limit;
}

int SectorNeighbours::brightest() const {
    int light = 0;
    for (const Sector& sector : sectors())
        light = std::max(light, sector.light);
    return light;
}

std::vector<SectorId> stairSteps(const Map& map, const Topology& topology, SectorId first, bool ignoresFlats,
                                 const std::function<bool(SectorId)>& isFree) {
    const auto flatOf = [&](SectorId id) -> const std::string& { return map.names.key(map.sectors[id].floorTexture); };
    std::vector<SectorId> steps;
    std::set<SectorId> visited;
    for (SectorId step = first; isFree(step);) {
        steps.push_back(step);
        visited.insert(step);
        const auto sides = topology.sides(step);
        const auto nextSide = std::ranges::find_if(sides, [&](const Side& side) {
            return !side.isBack && side.other && !visited.contains(*side.other) &&
                   (ignoresFlats || flatOf(*side.other) == flatOf(first));
        });
        if (nextSide == sides.end())
            break;
        step = *nextSide->other;
    }
    return steps;
}

std::optional<DonutSectors> donutAround(const Topology& topology, SectorId pillar) {
    const auto sides = topology.sides(pillar);
    if (sides.empty() || !sides.front().other || sides.front().other == pillar)
        return std::nullopt;
    const SectorId ring = *sides.front().other;
    // The game takes each linedef's back sector, whichever way the linedef faces, so the ring can be its own model.
    for (const Side& side : topology.sides(ring)) {
        const std::optional<SectorId> behind = side.isBack ? side.sector : side.other;
        if (behind && behind != pillar)
            return DonutSectors{.ring = ring, .model = *behind};
    }
    return std::nullopt;
}

} // namespace wadwright
