#include "core/sim/specials/line_specials.h"
#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;

class MovableSectorsTest : public QObject {
    Q_OBJECT

    static std::vector<bool> movable(const Map& map) { return movableSectors(map, Topology(map), doomTables()); }

    /// Triggers every special on a separate copy of the map, and counts the specials that moved something.
    static void checkEverySpecial(const Map& original, LinedefId line, int& moving) {
        const Topology topology(original);
        for (int number = 0; number <= 0x8000; ++number) {
            if (!lineSpecial(doomTables(), number))
                continue;
            Map map = original;
            map.linedefs[line].special = number;
            map.linedefs[line].tag = 1;
            const auto expected = movableSectors(map, topology, doomTables());
            SectorSpecials specials(map, topology, doomTables(), {});
            specials.trigger(line);
            for (int tic = 0; tic < 3; ++tic)
                specials.tick();
            const auto changed = specials.takeChanges().sectors;
            for (const SectorId id : changed) {
                const bool isStill = map.sectors[id].floorHeight == original.sectors[id].floorHeight &&
                                     map.sectors[id].ceilingHeight == original.sectors[id].ceilingHeight;
                QVERIFY2(isStill || expected[id.index], qPrintable(QString::number(number)));
            }
            moving += changed.empty() ? 0 : 1;
        }
    }

private Q_SLOTS:
    void coversEverySpecial() {
        const SpecialsFixture fixture({{.floor = -32, .ceiling = 100},
                                       {.floor = 8},
                                       {.tag = 1},
                                       {.floor = -16, .ceiling = 90},
                                       {.floor = 40, .floorTexture = "OTHER"}});
        int moving = 0;
        checkEverySpecial(fixture.map, fixture.westOf(1), moving);
        QCOMPARE_GT(moving, 15'000);
    }

    void coversEverySpecialOnABrokenMap() {
        SpecialsFixture fixture({{.tag = 1}, {.floor = 200, .tag = 1}, {.tag = 1}, {.tag = 1}, {.tag = 1}});
        fixture.map.sectors.add({.tag = 1});
        fixture.map.sectors.remove(SectorId{3});
        fixture.frontOf(fixture.westOf(1)).sector = Ref<Sector>::fromFile(99, 6);
        fixture.frontOf(fixture.westOf(2)).sector = SectorId{2};
        fixture.map.linedefs[fixture.westOf(0)].front = Ref<Sidedef>::fromFile(999, 20);
        fixture.map.linedefs[fixture.westOf(5)].start = {};
        int moving = 0;
        for (const int index : {0, 1, 2})
            checkEverySpecial(fixture.map, fixture.westOf(index), moving);
        QCOMPARE_GT(moving, 30'000);
    }

    void leavesOutWhatCannotMove() {
        SpecialsFixture fixture({{}, {}, {.tag = 1}, {.special = 10}, {.tag = 2}});
        fixture.setSpecial(fixture.westOf(0), 97);
        fixture.setSpecial(fixture.westOf(1), 1);
        fixture.setSpecial(fixture.westOf(2), 13);
        fixture.setSpecial(fixture.westOf(3), 62, 2);
        fixture.setSpecial(fixture.westOf(4), 62, 0);
        QCOMPARE(movable(fixture.map), (std::vector{false, true, false, true, true}));
        fixture.map.format = MapFormat::Udmf;
        QCOMPARE(movable(fixture.map), (std::vector{false, true, false, true, true}));
    }

    void followsOnlyTheBranchThatStairsTake() {
        SpecialsFixture fixture({{}, {.tag = 1}, {}, {.floorTexture = "OTHER"}});
        fixture.box({64, -64}, {128, 0});
        fixture.setSpecial(fixture.westOf(0), 7);
        QCOMPARE(movable(fixture.map), (std::vector{false, true, true, false, false}));
    }

    void followsStairsOverAFloorThatCanChange() {
        SpecialsFixture fixture({{}, {.tag = 1}, {.tag = 2, .floorTexture = "OTHER"}, {}, {.floorTexture = "OTHER"}});
        fixture.setSpecial(fixture.westOf(1), 7);
        const LinedefId changer = fixture.setSpecial(fixture.westOf(0), 153, 2);
        QCOMPARE(movable(fixture.map), (std::vector{false, true, true, true, false}));
        fixture.specials().trigger(changer);
        fixture.triggerSpecial(7);
        fixture.runUntilIdle();
        QCOMPARE(fixture.floor(3), 24);
    }
};

WADWRIGHT_TEST(MovableSectorsTest);
#include "movable_sectors_test.moc"
