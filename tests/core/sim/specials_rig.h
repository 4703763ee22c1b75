#pragma once

#include "core/sim/machinery.h"
#include "tests/support/map_builder.h"

namespace wadwright::test {

[[nodiscard]] const GameTables& doomTables();

/// A row of rooms, 64 units square, from west to east. Each shared line faces west.
class SpecialsRig : public MapBuilder {
public:
    explicit SpecialsRig(const std::vector<Room>& rooms);

    Sector& room(std::uint32_t index) { return map.sectors[SectorId{index}]; }
    double floor(std::uint32_t index) { return room(index).floorHeight; }
    double ceiling(std::uint32_t index) { return room(index).ceilingHeight; }
    std::string flat(std::uint32_t index) { return map.names.spelling(room(index).floorTexture); }

    /// The line on a room's west side.
    [[nodiscard]] LinedefId westOf(int index) const { return lineBetween({64 * index, 0}, {64 * index, 64}); }
    Sidedef& frontOf(LinedefId id) { return map.sidedefs[map.linedefs[id].front.id().value()]; }
    LinedefId arm(LinedefId id, int special, int tag = 1);

    /// Made on first use. It knows the switch SW1/SW2, and the heights of WALL (128) and STEP (24).
    Machinery& machinery();
    /// Triggers `special` on the line between the first two rooms, with tag 1.
    TriggerResult fire(int special) { return machinery().trigger(arm(westOf(1), special)); }
    void run(int tics);
    /// Runs until nothing is busy, or for 20,000 tics, and gives the number of tics.
    int settle();

private:
    std::optional<Topology> m_topology;
    std::optional<Machinery> m_machinery;
};

} // namespace wadwright::test
