#include "tests/core/sim/specials_fixture.h"

#include "core/game_tables/load_tables.h"

namespace wadwright::test {
namespace {

std::optional<int> textureHeight(std::string_view key) {
    if (key == "WALL")
        return 128;
    return key == "STEP" ? std::optional(24) : std::nullopt;
}

std::optional<std::string> switchPartner(std::string_view key) {
    if (key == "SW1")
        return "SW2";
    return key == "SW2" ? std::optional<std::string>("SW1") : std::nullopt;
}

} // namespace

const GameTables& doomTables() {
    static const GameTables tables = loadTables(Game::Doom).value();
    return tables;
}

SpecialsFixture::SpecialsFixture(const std::vector<Room>& rooms) {
    for (double west = 0; const Room& next : rooms) {
        box({west, 0}, {west + 64, 64}, next);
        west += 64;
    }
}

LinedefId SpecialsFixture::setSpecial(LinedefId id, int special, int tag) {
    map.linedefs[id].special = special;
    map.linedefs[id].tag = tag;
    return id;
}

SectorSpecials& SpecialsFixture::specials() {
    if (!m_specials)
        m_specials.emplace(map, m_topology.emplace(map), doomTables(), TextureLookup{textureHeight, switchPartner});
    return *m_specials;
}

void SpecialsFixture::run(int tics) {
    for (int tic = 0; tic < tics; ++tic)
        specials().tick();
}

int SpecialsFixture::runUntilIdle() {
    int tics = 0;
    for (; specials().busy() && tics < 20'000; ++tics)
        specials().tick();
    return tics;
}

} // namespace wadwright::test
