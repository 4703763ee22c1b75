#include "tests/core/sim/specials_fixture.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;
using enum TriggerResult;

class StairsTest : public QObject {
    Q_OBJECT

    static std::vector<Room> flight() {
        return {{}, {.tag = 1}, {.floorTexture = "floor"}, {}, {.floorTexture = "OTHER"}, {}};
    }

    static std::vector<double> floors(SpecialsFixture& fixture) {
        return {fixture.floor(0), fixture.floor(1), fixture.floor(2),
                fixture.floor(3), fixture.floor(4), fixture.floor(5)};
    }

private Q_SLOTS:
    void buildsUntilTheFlatChanges() {
        SpecialsFixture fixture(flight());
        QCOMPARE(fixture.triggerSpecial(7), Started);
        fixture.run(1);
        QCOMPARE(floors(fixture), (std::vector<double>{0, 0.25, 0.25, 0.25, 0, 0}));
        QCOMPARE(fixture.runUntilIdle(), 96);
        QCOMPARE(floors(fixture), (std::vector<double>{0, 8, 16, 24, 0, 0}));
    }

    void fastStairsHaveTallSteps() {
        SpecialsFixture fixture(flight());
        fixture.triggerSpecial(100);
        QCOMPARE(fixture.runUntilIdle(), 13);
        QCOMPARE(floors(fixture), (std::vector<double>{0, 16, 32, 48, 0, 0}));
    }

    void endsAtAStepThatIsAlreadyMoving() {
        SpecialsFixture fixture(flight());
        fixture.room(2).tag = 2;
        fixture.specials().trigger(fixture.setSpecial(fixture.westOf(0), 58, 2));
        fixture.triggerSpecial(7);
        fixture.runUntilIdle();
        QCOMPARE(floors(fixture), (std::vector<double>{0, 8, 24, 0, 0, 0}));
    }

    void generalisedStairsReverseOnceAllStepsHaveStopped() {
        constexpr int repeatingFastUpBy4AcrossFlats = 0x3313;
        SpecialsFixture fixture(flight());
        fixture.triggerSpecial(repeatingFastUpBy4AcrossFlats);
        fixture.run(5);
        QCOMPARE(fixture.triggerSpecial(repeatingFastUpBy4AcrossFlats), NoEffect);
        QCOMPARE(fixture.runUntilIdle(), 6);
        QCOMPARE(floors(fixture), (std::vector<double>{0, 4, 8, 12, 16, 20}));
        fixture.triggerSpecial(repeatingFastUpBy4AcrossFlats);
        fixture.runUntilIdle();
        QCOMPARE(floors(fixture), (std::vector<double>{0, 0, -4, -8, -12, -16}));
    }

    void aRingOfStepsEnds() {
        SpecialsFixture fixture({{}, {.tag = 1}, {}, {}});
        fixture.map.linedefs[fixture.westOf(4)].back = fixture.map.sidedefs.add({.sector = SectorId{1}});
        fixture.triggerSpecial(7);
        fixture.runUntilIdle();
        QCOMPARE(fixture.floor(1), 8);
        QCOMPARE(fixture.floor(3), 24);
    }
};

WADWRIGHT_TEST(StairsTest);
#include "stairs_test.moc"
