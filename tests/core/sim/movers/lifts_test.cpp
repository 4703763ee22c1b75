#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;
using enum TriggerResult;

class LiftsTest : public QObject {
    Q_OBJECT

    static std::vector<Room> shaft() { return {{.floor = -64}, {.tag = 1}, {.floor = 32, .ceiling = 200}}; }

private Q_SLOTS:
    void lowersWaitsAndRaises_data() {
        QTest::addColumn<int>("special");
        QTest::addColumn<int>("speed");
        QTest::addColumn<int>("wait");
        QTest::newRow("normal") << 62 << 4 << 105;
        QTest::newRow("blazing") << 123 << 8 << 105;
        QTest::newRow("generalised slow") << 0x3403 << 2 << 35;
        QTest::newRow("generalised turbo, next floor") << 0x359f << 16 << 165;
    }

    void lowersWaitsAndRaises() {
        QFETCH(const int, special);
        QFETCH(const int, speed);
        QFETCH(const int, wait);
        SpecialsFixture fixture(shaft());
        QCOMPARE(fixture.triggerSpecial(special), Started);
        fixture.run(1);
        QCOMPARE(fixture.floor(1), -speed);
        QCOMPARE(fixture.triggerSpecial(special), NoEffect);
        fixture.run(64 / speed + wait);
        QCOMPARE(fixture.floor(1), -64);
        fixture.run(1);
        QCOMPARE(fixture.floor(1), -64 + speed);
        QCOMPARE(fixture.runUntilIdle(), 64 / speed);
        QCOMPARE(fixture.floor(1), 0);
    }

    void perpetualLiftWaitsAtBothEndsAndCanBeStopped() {
        SpecialsFixture fixture(shaft());
        fixture.triggerSpecial(87);
        fixture.run(65 + 105);
        QCOMPARE(fixture.floor(1), -64);
        fixture.run(97 + 105);
        QCOMPARE(fixture.floor(1), 32);
        fixture.run(10);
        QCOMPARE(fixture.triggerSpecial(89), Started);
        QVERIFY(!fixture.specials().busy());
        QCOMPARE(fixture.triggerSpecial(62), NoEffect);
        fixture.run(10);
        QCOMPARE(fixture.floor(1), 22);
        QCOMPARE(fixture.triggerSpecial(87), Started);
        fixture.run(2);
        QCOMPARE(fixture.floor(1), 20);
    }

    void toggleJumpsToTheCeilingAndBack() {
        SpecialsFixture fixture(shaft());
        for (const double height : {128, 0, 128}) {
            QCOMPARE(fixture.triggerSpecial(211), Started);
            QCOMPARE(fixture.runUntilIdle(), 1);
            QCOMPARE(fixture.floor(1), height);
        }
    }

    void crusherCyclesAndCanBeStopped() {
        SpecialsFixture fixture(shaft());
        fixture.triggerSpecial(73);
        fixture.run(121);
        QCOMPARE(fixture.ceiling(1), 8);
        fixture.run(121);
        QCOMPARE(fixture.ceiling(1), 128);
        fixture.run(10);
        QCOMPARE(fixture.triggerSpecial(74), Started);
        QVERIFY(!fixture.specials().busy());
        QCOMPARE(fixture.triggerSpecial(74), NoEffect);
        // Triggering a fast crusher resumes the stopped one at its old speed.
        QCOMPARE(fixture.triggerSpecial(77), Started);
        fixture.run(1);
        QCOMPARE(fixture.ceiling(1), 117);
    }

    void fastCrushers() {
        for (const auto& [special, speed] : {std::pair{77, 2}, {0x2f98, 8}}) {
            SpecialsFixture fixture(shaft());
            fixture.triggerSpecial(special);
            fixture.run(1);
            QCOMPARE(fixture.ceiling(1), 128 - speed);
        }
    }

    void elevatorKeepsItsHeadroom() {
        SpecialsFixture fixture(shaft());
        fixture.triggerSpecial(230);
        fixture.run(1);
        QCOMPARE(fixture.floor(1), 4);
        QCOMPARE(fixture.ceiling(1), 132);
        QCOMPARE(fixture.triggerSpecial(73), NoEffect);
        fixture.runUntilIdle();
        QCOMPARE(fixture.floor(1), 32);
        for (const int down : {238, 234}) {
            fixture.triggerSpecial(down);
            QCOMPARE(fixture.runUntilIdle(), 25);
            QCOMPARE(fixture.floor(1), -64);
            QCOMPARE(fixture.ceiling(1), 64);
            fixture.triggerSpecial(230);
            fixture.runUntilIdle();
        }
    }
};

WADWRIGHT_TEST(LiftsTest);
#include "lifts_test.moc"
