#include "core/sim/actors/rooms.h"

#include "core/sim/specials/line_specials.h"
#include "core/sim/specials/sector_search.h"

#include <algorithm>

namespace wadwright {
namespace {

std::vector<bool> doorSectors(const Map& map, const GameTables& tables) {
    using enum LineSpecial::Action;
    std::vector<bool> isDoor(map.sectors.idLimit());
    const TagIndex<Sector> tags(map);
    for (const LinedefId line : map.linedefs.ids()) {
        const auto special = lineSpecial(tables, map, map.linedefs[line]);
        if (!special ||
            !std::ranges::contains(std::array{DoorOpenClose, DoorOpen, DoorClose, DoorCloseOpen}, special->action))
            continue;
        for (const SectorId sector : sectorsActedOn(map, tags, line, *special))
            isDoor[sector.index] = true;
    }
    return isDoor;
}

} // namespace

Rooms::Rooms(const Map& map, const Topology& topology, const GameTables& tables) : m_rooms(map.sectors.idLimit()) {
    const std::vector<bool> isDoor = doorSectors(map, tables);
    std::vector<SectorId> toVisit;
    const auto addToRoom = [&](SectorId sector) {
        if (isDoor[sector.index] || m_rooms[sector.index])
            return false;
        m_rooms[sector.index] = m_count;
        toVisit.push_back(sector);
        return true;
    };
    for (const SectorId start : map.sectors.ids()) {
        if (!addToRoom(start))
            continue;
        while (!toVisit.empty()) {
            const SectorId sector = toVisit.back();
            toVisit.pop_back();
            for (const Side& side : topology.sides(sector))
                if (side.other && !map.linedefs[side.line].flags.has(LineFlag::BlockSound))
                    addToRoom(*side.other);
        }
        ++m_count;
    }
}

} // namespace wadwright
