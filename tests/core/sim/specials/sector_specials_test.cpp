#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;
using enum TriggerResult;

class SectorSpecialsTest : public QObject {
    Q_OBJECT

    static std::vector<Room> doorway() {
        return {{.light = 100}, {.ceiling = 0, .light = 150, .tag = 1}, {.light = 200}};
    }

private Q_SLOTS:
    void saysWhyNothingHappened() {
        SpecialsFixture fixture(doorway());
        QCOMPARE(fixture.triggerSpecial(0), NoSpecial);
        QCOMPARE(fixture.specials().trigger(LinedefId{999}), NoSpecial);
        for (const int special : {11, 97, 48, 270, -1, 0x8000})
            QCOMPARE(fixture.triggerSpecial(special), NotSimulated);
        QCOMPARE(fixture.specials().trigger(fixture.setSpecial(fixture.westOf(0), 1)), NoEffect);
        QCOMPARE(fixture.specials().trigger(fixture.setSpecial(fixture.westOf(0), 63, 0)), NoEffect);
        QVERIFY(!fixture.specials().busy());
    }

    void aOnceOnlyLineIsUsedUpOnlyOnSuccess() {
        SpecialsFixture fixture(doorway());
        fixture.triggerSpecial(61);
        QCOMPARE(fixture.triggerSpecial(50), NoEffect);
        fixture.runUntilIdle();
        QCOMPARE(fixture.triggerSpecial(50), Started);
        fixture.runUntilIdle();
        QCOMPARE(fixture.triggerSpecial(50), AlreadyUsed);
    }

    void reportsOnlyWhatChanged() {
        SpecialsFixture fixture(doorway());
        fixture.triggerSpecial(1);
        fixture.run(70);
        QCOMPARE(fixture.specials().takeChanges().sectors, std::vector{SectorId{1}});
        fixture.run(10);
        QVERIFY(fixture.specials().takeChanges().empty());
    }

    void aButtonPopsBackAfterASecond() {
        SpecialsFixture fixture(doorway());
        Sidedef& side = fixture.frontOf(fixture.westOf(1));
        const NameId released = side.lowerTexture = fixture.map.names.intern("sw1");
        fixture.triggerSpecial(138);
        QCOMPARE(fixture.map.names.key(side.lowerTexture), "SW2");
        QCOMPARE(fixture.specials().takeChanges().sidedefs,
                 std::vector{*fixture.map.linedefs[fixture.westOf(1)].front.id()});
        fixture.run(10);
        fixture.triggerSpecial(138);
        QCOMPARE(fixture.runUntilIdle(), 25);
        QCOMPARE(side.lowerTexture, released);
        QCOMPARE(fixture.specials().takeChanges().sidedefs.size(), 1U);
    }

    void aSwitchStaysAndAWalkLineDoesNotFlip() {
        for (const auto& [special, texture] : {std::pair{103, "SW2"}, {24, "SW2"}, {2, "SW1"}}) {
            SpecialsFixture fixture(doorway());
            Sidedef& side = fixture.frontOf(fixture.westOf(1));
            side.upperTexture = fixture.map.names.intern("SW1");
            fixture.triggerSpecial(special);
            fixture.runUntilIdle();
            QCOMPARE(fixture.map.names.key(side.upperTexture), texture);
        }
    }

    void linesSetTheLight() {
        for (const auto& [special, light] : {std::pair{35, 35}, {13, 255}, {12, 200}, {104, 100}}) {
            SpecialsFixture fixture(doorway());
            QCOMPARE(fixture.triggerSpecial(special), Started);
            QCOMPARE(fixture.room(1).light, light);
        }
    }

    void aLineStartsAStrobe() {
        SpecialsFixture fixture(doorway());
        QCOMPARE(fixture.triggerSpecial(156), Started);
        QCOMPARE(fixture.triggerSpecial(156), NoEffect);
        QVERIFY(fixture.specials().busy());
        fixture.run(8);
        std::map<int, int> ticsAt;
        for (int tic = 0; tic < 40; ++tic) {
            fixture.run(1);
            ++ticsAt[fixture.room(1).light];
        }
        QCOMPARE(ticsAt, (std::map<int, int>{{100, 35}, {150, 5}}));
    }
};

WADWRIGHT_TEST(SectorSpecialsTest);
#include "sector_specials_test.moc"
