#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;
using enum TriggerResult;

class DoorsTest : public QObject {
    Q_OBJECT

    /// Returns three rooms, of which room 1 is a door that opens to height 100.
    static std::vector<Room> doorway(double ceiling = 0, int special = 0) {
        return {{}, {.ceiling = ceiling, .tag = 1, .special = special}, {.ceiling = 104}};
    }

private Q_SLOTS:
    void opensWaitsAndCloses_data() {
        QTest::addColumn<int>("special");
        QTest::addColumn<int>("speed");
        QTest::addColumn<int>("wait");
        QTest::newRow("manual") << 1 << 2 << 150;
        QTest::newRow("locked") << 26 << 2 << 150;
        QTest::newRow("walked over") << 4 << 2 << 150;
        QTest::newRow("blazing") << 117 << 8 << 150;
        QTest::newRow("generalised turbo") << 0x3e1a << 16 << 300;
        QTest::newRow("generalised locked") << 0x39cf << 4 << 150;
    }

    void opensWaitsAndCloses() {
        QFETCH(const int, special);
        QFETCH(const int, speed);
        QFETCH(const int, wait);
        SpecialsFixture fixture(doorway());
        QCOMPARE(fixture.triggerSpecial(special), Started);
        fixture.run(1);
        QCOMPARE(fixture.ceiling(1), speed);
        fixture.run(100 / speed);
        QCOMPARE(fixture.ceiling(1), 100);
        fixture.run(wait);
        QCOMPARE(fixture.ceiling(1), 100);
        fixture.run(1);
        QCOMPARE(fixture.ceiling(1), 100 - speed);
        QCOMPARE(fixture.runUntilIdle(), 100 / speed);
        QCOMPARE(fixture.ceiling(1), 0);
    }

    void staysOpenOrClosed() {
        SpecialsFixture fixture(doorway());
        fixture.triggerSpecial(61);
        QCOMPARE(fixture.runUntilIdle(), 51);
        QCOMPARE(fixture.ceiling(1), 100);
        fixture.triggerSpecial(116);
        QCOMPARE(fixture.runUntilIdle(), 13);
        QCOMPARE(fixture.ceiling(1), 0);
    }

    void usingAManualDoorAgainReversesIt() {
        SpecialsFixture fixture(doorway());
        fixture.triggerSpecial(1);
        fixture.run(10);
        QCOMPARE(fixture.triggerSpecial(63), NoEffect);
        QCOMPARE(fixture.triggerSpecial(1), Started);
        fixture.run(3);
        QCOMPARE(fixture.ceiling(1), 14);
        fixture.triggerSpecial(1);
        fixture.run(60);
        QCOMPARE(fixture.ceiling(1), 100);
        fixture.triggerSpecial(1);
        fixture.run(1);
        QCOMPARE(fixture.ceiling(1), 98);
    }

    void closesWaitsAndReopensToItsOwnHeight() {
        SpecialsFixture fixture(doorway(60));
        fixture.triggerSpecial(16);
        fixture.run(31 + 1050);
        QCOMPARE(fixture.ceiling(1), 0);
        QCOMPARE(fixture.runUntilIdle(), 31);
        QCOMPARE(fixture.ceiling(1), 60);
    }

    void sectorClosesAfterThirtySeconds() {
        SpecialsFixture fixture(doorway(60, 10));
        fixture.run(1050);
        QCOMPARE(fixture.ceiling(1), 60);
        QCOMPARE(fixture.runUntilIdle(), 31);
        QCOMPARE(fixture.ceiling(1), 0);
    }

    void sectorOpensOnceAfterFiveMinutes() {
        SpecialsFixture fixture(doorway(0, 14 + 128));
        fixture.run(10'500);
        QCOMPARE(fixture.ceiling(1), 0);
        fixture.run(51);
        QCOMPARE(fixture.ceiling(1), 100);
        QCOMPARE(fixture.runUntilIdle(), 150 + 51);
        QCOMPARE(fixture.ceiling(1), 0);
    }
};

WADWRIGHT_TEST(DoorsTest);
#include "doors_test.moc"
