#include "core/sim/specials/scrollers.h"
#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;

class ScrollersTest : public QObject {
    Q_OBJECT

    /// Room 1 has tag 1, and so has its north wall, which runs east. Room 0's west wall runs 64 units north.
    struct ScrollerRooms : SpecialsFixture {
        ScrollerRooms() : SpecialsFixture({{}, {.tag = 1}}) { line({64, 64}, {128, 64}).tag = 1; }

        SidedefId north() { return *line({64, 64}, {128, 64}).front.id(); }
        SidedefId west() { return *map.linedefs[westOf(0)].front.id(); }
        Scrollers after(int tics) const {
            Scrollers scrollers(map, doomTables());
            for (int tic = 0; tic < tics; ++tic)
                scrollers.tick(map);
            return scrollers;
        }
    };

private Q_SLOTS:
    void aWallScrollsItself() {
        for (const auto& [special, offset] : {std::pair{48, glm::dvec2(10, 0)}, {85, {-10, 0}}, {255, {-30, 50}}}) {
            ScrollerRooms rooms;
            rooms.frontOf(rooms.setSpecial(rooms.westOf(0), special)).offset = {3, 5};
            const Scrollers scrollers = rooms.after(10);
            QCOMPARE(scrollers.offsets()[scrollers.slotOf(rooms.west())], offset);
            QCOMPARE(scrollers.slotOf(rooms.north()), 0U);
            QCOMPARE(scrollers.offsets()[0], glm::dvec2(0));
        }
    }

    void aScrollerTargetsAWallByAnyOfItsIds() {
        ScrollerRooms rooms;
        rooms.setSpecial(rooms.westOf(0), 254);
        const LinedefId wall = rooms.map.linedefs.add({.fields = {{"moreids", std::string("1")}}});
        QVERIFY(rooms.after(0).dependsOn(rooms.map, wall));
    }

    void taggedWallsScroll() {
        for (const auto& [special, offset] : {std::pair{254, glm::dvec2(0, 20)}, {1024, {-10, 5}}}) {
            ScrollerRooms rooms;
            rooms.frontOf(rooms.setSpecial(rooms.westOf(0), special)).offset = {8, 4};
            const Scrollers scrollers = rooms.after(10);
            QCOMPARE(scrollers.offsets()[scrollers.slotOf(rooms.north())], offset);
            QCOMPARE(scrollers.slotOf(rooms.west()), 0U);
        }
    }

    void id24ScrollsBothSides() {
        for (const auto& [special, u] : {std::pair{2082, 10.0}, {2083, -10.0}}) {
            ScrollerRooms rooms;
            const Linedef& line = rooms.map.linedefs[rooms.setSpecial(rooms.westOf(1), special, 0)];
            const Scrollers scrollers = rooms.after(10);
            QCOMPARE(scrollers.offsets()[scrollers.slotOf(*line.front.id())], glm::dvec2(u, 0));
            QCOMPARE(scrollers.offsets()[scrollers.slotOf(*line.back.id())], glm::dvec2(-u, 0));
        }
        for (const auto& [special, back] : {std::pair{2084, glm::dvec2(10, 5)}, {1024, {0, 0}}}) {
            ScrollerRooms rooms;
            rooms.frontOf(rooms.setSpecial(rooms.westOf(0), special)).offset = {8, 4};
            const Linedef& line = rooms.map.linedefs[rooms.setSpecial(rooms.westOf(1), 0)];
            const Scrollers scrollers = rooms.after(10);
            QCOMPARE(scrollers.offsets()[scrollers.slotOf(*line.front.id())], glm::dvec2(-10, 5));
            QCOMPARE(scrollers.offsets()[scrollers.slotOf(*line.back.id())], back);
        }
    }

    void anActionScrollsLinesByItsDividedOffsets() {
        ScrollerRooms rooms;
        rooms.map.format = MapFormat::Udmf;
        rooms.map.fields = {{"namespace", std::string("zdoom")}};
        const LinedefId line = rooms.setSpecial(rooms.westOf(0), 225, 0);
        rooms.map.linedefs[line].args = {0, 1, 0, 4};
        rooms.frontOf(line).offset = {8, 4};
        const Scrollers scrollers = rooms.after(10);
        QCOMPARE(scrollers.offsets()[scrollers.slotOf(rooms.north())], glm::dvec2(-20, 10));
        QCOMPARE(scrollers.slotOf(rooms.west()), 0U);
    }

    void aParallelLineSlidesAWallAlong() {
        ScrollerRooms rooms;
        rooms.setSpecial(rooms.lineBetween({0, 64}, {64, 64}), 254);
        const Scrollers scrollers = rooms.after(1);
        QCOMPARE(scrollers.offsets()[scrollers.slotOf(rooms.north())], glm::dvec2(-2, 0));
    }

    void flatsScrollAlongTheirControlLinesAndAddUp() {
        ScrollerRooms rooms;
        rooms.setSpecial(rooms.westOf(0), 251);
        rooms.setSpecial(rooms.lineBetween({0, 64}, {64, 64}), 253);
        rooms.setSpecial(rooms.westOf(2), 250);
        const Scrollers scrollers = rooms.after(10);
        QCOMPARE(scrollers.offsets()[scrollers.floorSlot(SectorId{1})], glm::dvec2(-20, 20));
        QCOMPARE(scrollers.offsets()[scrollers.ceilingSlot(SectorId{1})], glm::dvec2(0, -20));
        QCOMPARE(scrollers.floorSlot(SectorId{0}), 0U);
    }

    void heightChangesDriveDisplacementAndAcceleratingScrollers() {
        for (const auto& [special, v] : {std::pair{246, 16.0}, {215, 48.0}}) {
            ScrollerRooms rooms;
            rooms.setSpecial(rooms.westOf(0), special);
            Scrollers scrollers = rooms.after(10);
            rooms.room(0).floorHeight += 5;
            rooms.room(0).ceilingHeight += 3;
            for (int tic = 0; tic < 3; ++tic)
                scrollers.tick(rooms.map);
            QCOMPARE(scrollers.offsets()[scrollers.floorSlot(SectorId{1})], glm::dvec2(0, v));
        }
    }

    void wallsThatScrollAlikeShareASlot() {
        ScrollerRooms rooms;
        for (const int index : {0, 1, 2})
            rooms.setSpecial(rooms.westOf(index), 48);
        QCOMPARE(rooms.after(0).offsets().size(), 2U);
        QVERIFY(!rooms.after(0).empty());
        rooms.map.format = MapFormat::Hexen;
        QVERIFY(rooms.after(0).empty());
    }

    void brokenLinesScrollNothing() {
        ScrollerRooms rooms;
        rooms.setSpecial(rooms.westOf(0), 254);
        rooms.map.linedefs[rooms.setSpecial(rooms.westOf(2), 48, 0)].front = Ref<Sidedef>::fromFile(99, 8);
        Linedef& north = rooms.line({64, 64}, {128, 64});
        north.end = north.start;
        QVERIFY(rooms.after(1).empty());
    }
};

WADWRIGHT_TEST(ScrollersTest);
#include "scrollers_test.moc"
