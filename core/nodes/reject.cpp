#include "core/nodes/reject.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace wadwright {
namespace {

using SectorPair = std::pair<SectorId, SectorId>;

std::size_t rejectBytesFor(std::size_t sectors) {
    return (sectors * sectors + 7) / 8;
}

struct RejectTable {
    Bytes bytes;
    std::size_t sectors = 0;

    [[nodiscard]] bool blocks(SectorId from, SectorId to) const {
        const std::size_t bit = from.index * sectors + to.index;
        return (bytes[bit / 8] >> bit % 8 & 1) != 0;
    }
    [[nodiscard]] bool separates(SectorId a, SectorId b) const { return blocks(a, b) || blocks(b, a); }
};

std::optional<SectorId> sectorOfSide(const Map& map, Ref<Sidedef> side) {
    return map.sidedefs.resolve(side).and_then(
        [&](SidedefId id) { return map.sectors.resolve(map.sidedefs[id].sector); });
}

std::optional<std::pair<glm::dvec2, glm::dvec2>> endPointsOf(const Map& map, const Linedef& line) {
    const auto start = map.vertices.resolve(line.start);
    const auto end = map.vertices.resolve(line.end);
    if (!start || !end)
        return std::nullopt;
    return std::pair(map.vertices[*start].position, map.vertices[*end].position);
}

/// Returns the pairs of neighbouring sectors that have an opening between them. The lower id comes first in each pair.
std::set<SectorPair> openNeighbours(const Map& map) {
    std::set<SectorPair> pairs;
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        const auto front = sectorOfSide(map, line.front);
        const auto back = sectorOfSide(map, line.back);
        if (!front || !back || !line.flags.has(LineFlag::TwoSided))
            continue;
        const Sector& a = map.sectors[*front];
        const Sector& b = map.sectors[*back];
        if (std::min(a.ceilingHeight, b.ceilingHeight) > std::max(a.floorHeight, b.floorHeight))
            pairs.insert(std::minmax(*front, *back));
    }
    return pairs;
}

/// Finds the sector that contains the point, using the nearest line to its west.
std::optional<SectorId> sectorAround(const Map& map, glm::dvec2 point) {
    double nearest = -std::numeric_limits<double>::infinity();
    std::optional<SectorId> sector;
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        const auto ends = endPointsOf(map, line);
        if (!ends || (ends->first.y > point.y) == (ends->second.y > point.y) ||
            (line.front.isNone() && line.back.isNone()))
            continue;
        const auto [from, to] = *ends;
        const double x = from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
        if (x < point.x && x > nearest) {
            nearest = x;
            sector = sectorOfSide(map, to.y > from.y ? line.front : line.back);
        }
    }
    return sector;
}

/// Maps each sector of `map` to the sector of `old` that covered its area, if there was one.
std::map<SectorId, SectorId> sectorOrigins(const Map& old, const Renumbering& oldIds, const Map& map) {
    std::map<SectorId, SectorId> origins;
    for (const SectorId id : old.sectors.ids())
        if (map.sectors.contains(oldIds.of(id)))
            origins.emplace(oldIds.of(id), id);

    // The sides that a new sector took over show where it came from, even if it has been moved since.
    for (const LinedefId id : old.linedefs.ids()) {
        if (!map.linedefs.contains(oldIds.of(id)))
            continue;
        const Linedef& before = old.linedefs[id];
        const Linedef& now = map.linedefs[oldIds.of(id)];
        const bool isFlipped = now.start == oldIds.of(before.end) || now.end == oldIds.of(before.start);
        for (const auto& [oldSide, newSide] : {std::pair(before.front, isFlipped ? now.back : now.front),
                                               std::pair(before.back, isFlipped ? now.front : now.back)})
            if (const auto from = sectorOfSide(old, oldSide), to = sectorOfSide(map, newSide); from && to)
                origins.emplace(*to, *from);
    }

    // Each remaining sector is located by a point just inside its longest side.
    struct Border {
        double length = 0;
        glm::dvec2 pointInside{};
        std::set<std::optional<SectorId>> neighbours;
    };
    std::map<SectorId, Border> borders;
    const auto addSide = [&](Ref<Sidedef> side, Ref<Sidedef> opposite, glm::dvec2 from, glm::dvec2 to) {
        const auto sector = sectorOfSide(map, side);
        if (!sector || origins.contains(*sector))
            return;
        Border& border = borders[*sector];
        border.neighbours.insert(sectorOfSide(map, opposite));
        if (const double length = glm::distance(from, to); length > border.length) {
            border.length = length;
            // A split rounds its vertex, so a new wall may lie a little outside the old one.
            border.pointInside = (from + to) / 2.0 + glm::dvec2(to.y - from.y, from.x - to.x) * (0.75 / length);
        }
    };
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        if (const auto ends = endPointsOf(map, line)) {
            addSide(line.front, line.back, ends->first, ends->second);
            addSide(line.back, line.front, ends->second, ends->first);
        }
    }
    for (const auto& [sector, border] : borders) {
        const std::optional<SectorId> enclosingSector =
            border.neighbours.size() == 1 ? *border.neighbours.begin() : std::nullopt;
        // An island belongs to the one sector around it, wherever that is now.
        if (enclosingSector && origins.contains(*enclosingSector))
            origins.emplace(sector, origins.at(*enclosingSector));
        else if (const auto origin = sectorAround(old, border.pointInside))
            origins.emplace(sector, *origin);
    }
    return origins;
}

} // namespace

bool isHandMadeReject(Bytes table, const Map& map) {
    // A table that is too short was made for another map, and GZDoom ignores it.
    if (table.size() < rejectBytesFor(map.sectors.size()))
        return false;
    const RejectTable reject{table, map.sectors.size()};
    // Only sectors with lines are tested, because builders may block everything for a sector that has none.
    const auto hasBlindSector = [&](LinedefId id) {
        return std::ranges::any_of(std::array{map.linedefs[id].front, map.linedefs[id].back}, [&](Ref<Sidedef> side) {
            const auto sector = sectorOfSide(map, side);
            return sector && reject.blocks(*sector, *sector);
        });
    };
    return std::ranges::any_of(map.linedefs.ids(), hasBlindSector) ||
           std::ranges::any_of(openNeighbours(map),
                               [&](const SectorPair& pair) { return reject.separates(pair.first, pair.second); });
}

bool isOnlyMoved(const Map& old, const Renumbering& oldIds, const Map& map) {
    if (old.linedefs.size() != map.linedefs.size() || old.sectors.size() != map.sectors.size())
        return false;
    std::optional<glm::dvec2> distance;
    return old.linedefs.size() > 0 && std::ranges::all_of(old.linedefs.ids(), [&](LinedefId id) {
               if (!map.linedefs.contains(oldIds.of(id)))
                   return false;
               const Linedef& before = old.linedefs[id];
               const Linedef& now = map.linedefs[oldIds.of(id)];
               const auto from = endPointsOf(old, before);
               const auto to = endPointsOf(map, now);
               if (!from || !to)
                   return false;
               distance = distance.value_or(to->first - from->first);
               const auto keepsSector = [&](Ref<Sidedef> Linedef::* side) {
                   return sectorOfSide(old, before.*side).transform([&](SectorId sector) {
                       return oldIds.of(sector);
                   }) == sectorOfSide(map, now.*side);
               };
               return *distance != glm::dvec2(0) && to->first - from->first == *distance &&
                      to->second - from->second == *distance &&
                      before.flags.has(LineFlag::TwoSided) == now.flags.has(LineFlag::TwoSided) &&
                      keepsSector(&Linedef::front) && keepsSector(&Linedef::back);
           });
}

RemappedReject remapReject(Bytes table, const Map& old, const Renumbering& oldIds, const Map& map) {
    const RejectTable reject{table, old.sectors.size()};
    const std::map<SectorId, SectorId> origins = sectorOrigins(old, oldIds, map);
    const Renumbering numbers = Renumbering::compacting(map, map);
    std::vector<SectorPair> newAndOldNumbers; // Each pair holds a sector's new and old number.
    newAndOldNumbers.reserve(origins.size());
    for (const auto& [sector, origin] : origins)
        newAndOldNumbers.emplace_back(numbers.of(sector), origin);

    const std::size_t count = map.sectors.size();
    RemappedReject remapped{ByteVector(rejectBytesFor(count))};
    for (const auto& [from, oldFrom] : newAndOldNumbers)
        for (const auto& [to, oldTo] : newAndOldNumbers)
            if (const std::size_t bit = from.index * count + to.index; reject.blocks(oldFrom, oldTo))
                remapped.table[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);

    const std::set<SectorPair> oldNeighbours = openNeighbours(old);
    for (const auto& [a, b] : openNeighbours(map)) {
        if (!origins.contains(a) || !origins.contains(b))
            continue;
        const SectorPair before = std::minmax(origins.at(a), origins.at(b));
        const bool isBlind = reject.blocks(before.first, before.first) || reject.blocks(before.second, before.second);
        if (!isBlind && reject.separates(before.first, before.second) && !oldNeighbours.contains(before)) {
            remapped.blockedNeighbours = {numbers.of(a).index, numbers.of(b).index};
            break;
        }
    }
    return remapped;
}

} // namespace wadwright
