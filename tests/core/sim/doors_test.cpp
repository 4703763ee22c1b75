#include "tests/core/sim/specials_rig.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;
using enum TriggerResult;

class DoorsTest : public QObject {
    Q_OBJECT

    /// Room 1 is a door that opens to 100.
    static std::vector<Room> doorway(double ceiling = 0, int special = 0) {
        return {{}, {.ceiling = ceiling, .tag = 1, .special = special}, {.ceiling = 104}};
    }

private Q_SLOTS:
    void opensWaitsAndShuts_data() {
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

    void opensWaitsAndShuts() {
        QFETCH(const int, special);
        QFETCH(const int, speed);
        QFETCH(const int, wait);
        SpecialsRig rig(doorway());
        QCOMPARE(rig.fire(special), Started);
        rig.run(1);
        QCOMPARE(rig.ceiling(1), speed);
        rig.run(100 / speed);
        QCOMPARE(rig.ceiling(1), 100);
        rig.run(wait);
        QCOMPARE(rig.ceiling(1), 100);
        rig.run(1);
        QCOMPARE(rig.ceiling(1), 100 - speed);
        QCOMPARE(rig.settle(), 100 / speed);
        QCOMPARE(rig.ceiling(1), 0);
    }

    void staysOpenOrShut() {
        SpecialsRig rig(doorway());
        rig.fire(61);
        QCOMPARE(rig.settle(), 51);
        QCOMPARE(rig.ceiling(1), 100);
        rig.fire(116);
        QCOMPARE(rig.settle(), 13);
        QCOMPARE(rig.ceiling(1), 0);
    }

    void usingAManualDoorAgainReversesIt() {
        SpecialsRig rig(doorway());
        rig.fire(1);
        rig.run(10);
        QCOMPARE(rig.fire(63), NoEffect);
        QCOMPARE(rig.fire(1), Started);
        rig.run(3);
        QCOMPARE(rig.ceiling(1), 14);
        rig.fire(1);
        rig.run(60);
        QCOMPARE(rig.ceiling(1), 100);
        rig.fire(1);
        rig.run(1);
        QCOMPARE(rig.ceiling(1), 98);
    }

    void shutsWaitsAndReturnsToItsOwnHeight() {
        SpecialsRig rig(doorway(60));
        rig.fire(16);
        rig.run(31 + 1050);
        QCOMPARE(rig.ceiling(1), 0);
        QCOMPARE(rig.settle(), 31);
        QCOMPARE(rig.ceiling(1), 60);
    }

    void sectorShutsAfterThirtySeconds() {
        SpecialsRig rig(doorway(60, 10));
        rig.run(1050);
        QCOMPARE(rig.ceiling(1), 60);
        QCOMPARE(rig.settle(), 31);
        QCOMPARE(rig.ceiling(1), 0);
    }

    void sectorOpensOnceAfterFiveMinutes() {
        SpecialsRig rig(doorway(0, 14 + 128));
        rig.run(10'500);
        QCOMPARE(rig.ceiling(1), 0);
        rig.run(51);
        QCOMPARE(rig.ceiling(1), 100);
        QCOMPARE(rig.settle(), 150 + 51);
        QCOMPARE(rig.ceiling(1), 0);
    }
};

WADWRIGHT_TEST(DoorsTest);
#include "doors_test.moc"
