#pragma once

#include "core/game/game_tables.h"
#include "core/map/topology.h"

namespace wadwright {

using RoomId = std::uint32_t;

/// Groups sectors into rooms. A room is a set of sectors that are connected without passing through a door or a
/// sound-blocking line. Door sectors belong to no room.
class Rooms {
public:
    Rooms(const Map& map, const Topology& topology, const GameTables& tables);

    [[nodiscard]] std::optional<RoomId> of(SectorId sector) const {
        return sector.index < m_rooms.size() ? m_rooms[sector.index] : std::nullopt;
    }
    [[nodiscard]] std::uint32_t count() const { return m_count; }

private:
    std::vector<std::optional<RoomId>> m_rooms;
    std::uint32_t m_count = 0;
};

} // namespace wadwright
