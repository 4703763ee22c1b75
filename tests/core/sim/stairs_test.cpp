#include "tests/core/sim/specials_rig.h"
#include "tests/support/registry.h"

using namespace wadwright;
using namespace wadwright::test;
using enum TriggerResult;

class StairsTest : public QObject {
    Q_OBJECT

    static std::vector<Room> flight() {
        return {{}, {.tag = 1}, {.floorTexture = "floor"}, {}, {.floorTexture = "OTHER"}, {}};
    }

    static std::vector<double> floors(SpecialsRig& rig) {
        return {rig.floor(0), rig.floor(1), rig.floor(2), rig.floor(3), rig.floor(4), rig.floor(5)};
    }

private Q_SLOTS:
    void buildsUntilTheFlatChanges() {
        SpecialsRig rig(flight());
        QCOMPARE(rig.fire(7), Started);
        rig.run(1);
        QCOMPARE(floors(rig), (std::vector<double>{0, 0.25, 0.25, 0.25, 0, 0}));
        QCOMPARE(rig.settle(), 96);
        QCOMPARE(floors(rig), (std::vector<double>{0, 8, 16, 24, 0, 0}));
    }

    void fastStairsHaveTallSteps() {
        SpecialsRig rig(flight());
        rig.fire(100);
        QCOMPARE(rig.settle(), 13);
        QCOMPARE(floors(rig), (std::vector<double>{0, 16, 32, 48, 0, 0}));
    }

    void endsAtABusyStep() {
        SpecialsRig rig(flight());
        rig.room(2).tag = 2;
        rig.machinery().trigger(rig.arm(rig.westOf(0), 58, 2));
        rig.fire(7);
        rig.settle();
        QCOMPARE(floors(rig), (std::vector<double>{0, 8, 24, 0, 0, 0}));
    }

    void generalisedStairsAlternateOnceAllStepsRest() {
        constexpr int repeatingFastUpBy4AcrossFlats = 0x3313;
        SpecialsRig rig(flight());
        rig.fire(repeatingFastUpBy4AcrossFlats);
        rig.run(5);
        QCOMPARE(rig.fire(repeatingFastUpBy4AcrossFlats), NoEffect);
        QCOMPARE(rig.settle(), 6);
        QCOMPARE(floors(rig), (std::vector<double>{0, 4, 8, 12, 16, 20}));
        rig.fire(repeatingFastUpBy4AcrossFlats);
        rig.settle();
        QCOMPARE(floors(rig), (std::vector<double>{0, 0, -4, -8, -12, -16}));
    }

    void aRingOfStepsEnds() {
        SpecialsRig rig({{}, {.tag = 1}, {}, {}});
        rig.map.linedefs[rig.westOf(4)].back = rig.map.sidedefs.add({.sector = SectorId{1}});
        rig.fire(7);
        rig.settle();
        QCOMPARE(rig.floor(1), 8);
        QCOMPARE(rig.floor(3), 24);
    }
};

WADWRIGHT_TEST(StairsTest);
#include "stairs_test.moc"
