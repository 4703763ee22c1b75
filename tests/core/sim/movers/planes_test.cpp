#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;
using enum TriggerResult;

class PlanesTest : public QObject {
    Q_OBJECT

    /// Room 1 reaches from 0 to 128. Its four neighbours have floors at -40, -16, 20 and 48, and ceilings at 100, 112,
    /// 160 and 200.
    struct SurroundedRoom : SpecialsFixture {
        SurroundedRoom()
            : SpecialsFixture({{.floor = -16, .ceiling = 112, .special = 5, .floorTexture = "WEST"},
                               {.tag = 1, .special = 9},
                               {.floor = -40, .ceiling = 100, .special = 7, .floorTexture = "EAST"}}) {
            box({64, 64}, {128, 128}, {.floor = 20, .ceiling = 160});
            box({64, -64}, {128, 0}, {.floor = 48, .ceiling = 200, .ceilingTexture = "SOUTH"});
            frontOf(westOf(1)).lowerTexture = map.names.intern("step");
        }
    };

private Q_SLOTS:
    void reachesItsTarget_data() {
        QTest::addColumn<int>("special");
        QTest::addColumn<bool>("isFloor");
        QTest::addColumn<double>("firstStep");
        QTest::addColumn<int>("target");
        const auto floor = [](int special, double firstStep, int target) {
            QTest::addRow("%d", special) << special << true << firstStep << target;
        };
        const auto ceiling = [](int special, double firstStep, int target) {
            QTest::addRow("%d", special) << special << false << firstStep << target;
        };
        floor(23, -1, -40);
        floor(18, 1, 20);
        floor(131, 4, 20);
        floor(221, -1, -16);
        floor(101, 1, 100);
        floor(55, 1, 92);
        floor(102, 48, 48); // A target in the opposite direction is reached instantly.
        floor(71, 56, 56);
        floor(58, 1, 24);
        floor(30, 1, 24);
        floor(140, 1, 128); // The ceiling is in the way.
        floor(15, 0.5, 24);
        floor(14, 0.5, 32);
        floor(20, 0.5, 20);
        floor(0x6048, 2, 48);
        floor(0x60c0, -40, -40);
        floor(0x6110, -4, -16);
        floor(0x61d8, 8, 100);
        floor(0x6240, 1, 128);
        floor(0x6280, -1, -24);
        floor(0x6300, -1, -24);
        floor(0x63c0, 1, 32);
        ceiling(41, -1, 0);
        ceiling(40, 1, 200);
        ceiling(44, -1, 8);
        ceiling(199, -1, 100);
        ceiling(200, -1, 48);
        ceiling(0x4048, 2, 200);
        ceiling(0x4090, -4, 100);
        ceiling(0x4100, -1, 112);
        ceiling(0x4140, 1, 160);
        ceiling(0x4198, -8, 48);
        ceiling(0x4240, -128, 0);
        ceiling(0x42c0, 1, 256);
        ceiling(0x4340, 1, 152);
        ceiling(0x4380, -1, 96);
    }

    void reachesItsTarget() {
        QFETCH(const int, special);
        QFETCH(const bool, isFloor);
        QFETCH(const double, firstStep);
        QFETCH(const int, target);
        SurroundedRoom fixture;
        QCOMPARE(fixture.triggerSpecial(special), Started);
        fixture.run(1);
        QCOMPARE(isFloor ? fixture.floor(1) : fixture.ceiling(1) - 128, firstStep);
        fixture.runUntilIdle();
        QCOMPARE(fixture.floor(1), isFloor ? target : 0);
        QCOMPARE(fixture.ceiling(1), isFloor ? 128 : target);
    }

    void someSpecialsRaiseTheCeilingAndLowerTheFloor() {
        const auto heightsAfter = [](int special, int presses) {
            SurroundedRoom fixture;
            for (int press = 0; press < presses; ++press)
                fixture.triggerSpecial(special);
            fixture.runUntilIdle();
            return std::pair(fixture.floor(1), fixture.ceiling(1));
        };
        QCOMPARE(heightsAfter(151, 1), std::pair(-40.0, 200.0));
        QCOMPARE(heightsAfter(166, 1), std::pair(0.0, 200.0));
        QCOMPARE(heightsAfter(186, 1), std::pair(0.0, 200.0));
        QCOMPARE(heightsAfter(186, 2), std::pair(-40.0, 200.0));

        for (const int emulation : {0, 1998}) {
            SurroundedRoom fixture;
            fixture.map.format = MapFormat::Udmf;
            fixture.map.fields = {{"namespace", std::string("zdoom")}};
            Linedef& line = fixture.map.linedefs[fixture.setSpecial(fixture.westOf(1), 251, 0)];
            line.args = {1, 16, 32, emulation};
            line.fields = {{"playercross", true}};
            QCOMPARE(fixture.specials().trigger(fixture.westOf(1)), Started);
            fixture.run(1);
            QCOMPARE(std::pair(fixture.floor(1), fixture.ceiling(1)), std::pair(emulation == 0 ? -2.0 : 0.0, 132.0));
        }
    }

    void fastFloorStopsShortUnlessAlreadyLevel() {
        SpecialsFixture fixture({{.floor = -64}, {.tag = 1}, {.floor = -99}, {.floor = -99, .tag = 1}});
        fixture.triggerSpecial(36);
        QCOMPARE(fixture.runUntilIdle(), 15);
        QCOMPARE(fixture.floor(1), -56);
        QCOMPARE(fixture.floor(3), -99);
    }

    void changesFlatAndSpecial_data() {
        QTest::addColumn<int>("special");
        QTest::addColumn<bool>("atOnce");
        QTest::addColumn<QString>("flat");
        QTest::addColumn<int>("sectorSpecial");
        QTest::newRow("rise and copy") << 59 << true << "WEST" << 5;
        QTest::newRow("flat only") << 14 << true << "WEST" << 9;
        QTest::newRow("clear") << 20 << true << "WEST" << 0;
        QTest::newRow("without moving") << 153 << true << "WEST" << 5;
        QTest::newRow("sink and copy") << 37 << false << "EAST" << 7;
        QTest::newRow("generalised, clear") << 0x6480 << false << "WEST" << 0;
        QTest::newRow("generalised, found by ceiling") << 0x69e0 << false << "EAST" << 9;
        QTest::newRow("generalised, no model") << 0x6fe0 << false << "FLOOR" << 9;
    }

    void changesFlatAndSpecial() {
        QFETCH(const int, special);
        QFETCH(const bool, atOnce);
        QFETCH(const QString, flat);
        QFETCH(const int, sectorSpecial);
        SurroundedRoom fixture;
        fixture.triggerSpecial(special);
        QCOMPARE(fixture.flat(1), atOnce ? flat.toStdString() : "FLOOR");
        QCOMPARE(fixture.specials().takeChanges().empty(), !atOnce);
        fixture.runUntilIdle();
        QCOMPARE(fixture.flat(1), flat.toStdString());
        QCOMPARE(fixture.room(1).special, sectorSpecial);
    }

    void ceilingCopiesTheModelSectorsFlat() {
        SurroundedRoom fixture;
        fixture.triggerSpecial(0x4860);
        fixture.runUntilIdle();
        QCOMPARE(fixture.map.names.key(fixture.room(1).ceilingTexture), "SOUTH");
        QCOMPARE(fixture.flat(1), "FLOOR");
    }

    void floorAndCeilingMoveTogetherUntilTheyMeet() {
        SurroundedRoom fixture;
        QCOMPARE(fixture.triggerSpecial(178), Started);
        QCOMPARE(fixture.triggerSpecial(43), Started);
        fixture.runUntilIdle();
        QCOMPARE(fixture.floor(1), 64);
        QCOMPARE(fixture.ceiling(1), 64);
    }

    void donutLevelsPillarAndRing() {
        SpecialsFixture fixture({{.floorTexture = "DRY"}, {.floor = -16, .special = 5}, {.floor = 32, .tag = 1}});
        // The ring's outer line must face the ring.
        Linedef& outer = fixture.map.linedefs[fixture.westOf(1)];
        std::swap(outer.start, outer.end);
        std::swap(outer.front, outer.back);
        QCOMPARE(fixture.triggerSpecial(9), Started);
        fixture.run(1);
        QCOMPARE(fixture.floor(1), -15.5);
        QCOMPARE(fixture.floor(2), 31.5);
        fixture.runUntilIdle();
        QCOMPARE(fixture.floor(1), 0);
        QCOMPARE(fixture.floor(2), 0);
        QCOMPARE(fixture.flat(1), "DRY");
        QCOMPARE(fixture.room(1).special, 0);
    }
};

WADWRIGHT_TEST(PlanesTest);
#include "planes_test.moc"
