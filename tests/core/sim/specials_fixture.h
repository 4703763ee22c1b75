#pragma once

#include "core/sim/specials/sector_specials.h"
#include "tests/support/map_builder.h"

namespace wadwright::test {

[[nodiscard]] const GameTables& doomTables();

/// Builds a west-to-east row of rooms, each 64 units square, and simulates their specials. Each shared line faces west.
class SpecialsFixture : public MapBuilder {
public:
    explicit SpecialsFixture(const std::vector<Room>& rooms);

    Sector& room(std::uint32_t index) { return map.sectors[SectorId{index}]; }
    double floor(std::uint32_t index) { return room(index).floorHeight; }
    double ceiling(std::uint32_t index) { return room(index).ceilingHeight; }
    std::string flat(std::uint32_t index) { return map.names.spelling(room(index).floorTexture); }

    /// Returns the line on a room's west side.
    [[nodiscard]] LinedefId westOf(int index) const { return lineBetween({64 * index, 0}, {64 * index, 64}); }
    Sidedef& frontOf(LinedefId id) { return map.sidedefs[map.linedefs[id].front.id().value()]; }
    LinedefId setSpecial(LinedefId id, int special, int tag = 1);

    /// Creates the simulation on first use. It knows the switch SW1/SW2, and the heights of WALL (128) and STEP (24).
    SectorSpecials& specials();
    /// Triggers `special` on the line between the first two rooms, with tag 1.
    TriggerResult triggerSpecial(int special) { return specials().trigger(setSpecial(westOf(1), special)); }
    void run(int tics);
    /// Runs until nothing is moving, or for at most 20,000 tics, and returns the number of tics.
    int runUntilIdle();

private:
    std::optional<Topology> m_topology;
    std::optional<SectorSpecials> m_specials;
};

} // namespace wadwright::test
