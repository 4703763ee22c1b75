#include "tests/core/sim/specials_rig.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;
using enum TriggerResult;

class LiftsTest : public QObject {
    Q_OBJECT

    static std::vector<Room> shaft() { return {{.floor = -64}, {.tag = 1}, {.floor = 32, .ceiling = 200}}; }

private Q_SLOTS:
    void sinksWaitsAndReturns_data() {
        QTest::addColumn<int>("special");
        QTest::addColumn<int>("speed");
        QTest::addColumn<int>("wait");
        QTest::newRow("normal") << 62 << 4 << 105;
        QTest::newRow("blazing") << 123 << 8 << 105;
        QTest::newRow("generalised slow") << 0x3403 << 2 << 35;
        QTest::newRow("generalised turbo, next floor") << 0x359f << 16 << 165;
    }

    void sinksWaitsAndReturns() {
        QFETCH(const int, special);
        QFETCH(const int, speed);
        QFETCH(const int, wait);
        SpecialsRig rig(shaft());
        QCOMPARE(rig.fire(special), Started);
        rig.run(1);
        QCOMPARE(rig.floor(1), -speed);
        QCOMPARE(rig.fire(special), NoEffect);
        rig.run(64 / speed + wait);
        QCOMPARE(rig.floor(1), -64);
        rig.run(1);
        QCOMPARE(rig.floor(1), -64 + speed);
        QCOMPARE(rig.settle(), 64 / speed);
        QCOMPARE(rig.floor(1), 0);
    }

    void perpetualLiftWaitsAtBothEndsAndCanBeHalted() {
        SpecialsRig rig(shaft());
        rig.fire(87);
        rig.run(65 + 105);
        QCOMPARE(rig.floor(1), -64);
        rig.run(97 + 105);
        QCOMPARE(rig.floor(1), 32);
        rig.run(10);
        QCOMPARE(rig.fire(89), Started);
        QVERIFY(!rig.machinery().busy());
        QCOMPARE(rig.fire(62), NoEffect);
        rig.run(10);
        QCOMPARE(rig.floor(1), 22);
        QCOMPARE(rig.fire(87), Started);
        rig.run(2);
        QCOMPARE(rig.floor(1), 20);
    }

    void toggleJumpsToTheCeilingAndBack() {
        SpecialsRig rig(shaft());
        for (const double height : {128, 0, 128}) {
            QCOMPARE(rig.fire(211), Started);
            QCOMPARE(rig.settle(), 1);
            QCOMPARE(rig.floor(1), height);
        }
    }

    void crusherCyclesAndCanBeHalted() {
        SpecialsRig rig(shaft());
        rig.fire(73);
        rig.run(121);
        QCOMPARE(rig.ceiling(1), 8);
        rig.run(121);
        QCOMPARE(rig.ceiling(1), 128);
        rig.run(10);
        QCOMPARE(rig.fire(74), Started);
        QVERIFY(!rig.machinery().busy());
        QCOMPARE(rig.fire(74), NoEffect);
        // The fast crusher's line resumes it at its old speed.
        QCOMPARE(rig.fire(77), Started);
        rig.run(1);
        QCOMPARE(rig.ceiling(1), 117);
    }

    void fastCrushers() {
        for (const auto& [special, speed] : {std::pair{77, 2}, {0x2f98, 8}}) {
            SpecialsRig rig(shaft());
            rig.fire(special);
            rig.run(1);
            QCOMPARE(rig.ceiling(1), 128 - speed);
        }
    }

    void elevatorKeepsItsHeadroom() {
        SpecialsRig rig(shaft());
        rig.fire(230);
        rig.run(1);
        QCOMPARE(rig.floor(1), 4);
        QCOMPARE(rig.ceiling(1), 132);
        QCOMPARE(rig.fire(73), NoEffect);
        rig.settle();
        QCOMPARE(rig.floor(1), 32);
        for (const int down : {238, 234}) {
            rig.fire(down);
            QCOMPARE(rig.settle(), 25);
            QCOMPARE(rig.floor(1), -64);
            QCOMPARE(rig.ceiling(1), 64);
            rig.fire(230);
            rig.settle();
        }
    }
};

WADWRIGHT_TEST(LiftsTest);
#include "lifts_test.moc"
