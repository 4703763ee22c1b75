#include "core/edit/selection/edit_mode.h"
#include "core/edit/selection/snapping.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/registry.h"

namespace wadwright::test {

class SnappingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void snappingPrefersVerticesThenLinesThenTheGrid() {
        TestDocument document;
        document.drawShape({{3, 3}, {3, 103}, {203, 3}});
        const auto snap = [&](glm::dvec2 point, double grid) { return snapped(document.index(), point, {grid, 8}); };
        QCOMPARE(snap({1, 1}, 32), glm::dvec2(3, 3));
        QCOMPARE(snap({70, 1}, 32), glm::dvec2(64, 3));
        QCOMPARE(snap({70.3, 1}, 0), glm::dvec2(70, 3));
        QCOMPARE(snap({143, 34}, 32), glm::dvec2(145, 32));
        QCOMPARE(snap({190, 1}, 1024), glm::dvec2(203, 3));
        QCOMPARE(snap({-50, -47}, 32), glm::dvec2(-64, -32));
    }

    void movingElementsAreNotSnapTargets() {
        TestDocument document;
        document.box({3, 3}, {103, 103});
        const std::array moving{document.vertex({3, 3})};
        QCOMPARE(snapped(document.index(), {2, 2}, {32, 8, moving}), glm::dvec2(0, 0));
        QCOMPARE(snapped(document.index(), {100, 60}, {32, 8, moving}), glm::dvec2(103, 64));
    }

    void aSelectedSectorDoesNotSelectItsIslandsInSectorMode() {
        TestDocument document;
        const SectorId room = document.box({0, 0}, {256, 256});
        const SectorId dais = document.box({64, 64}, {128, 128});
        const Selection selected{.sectors = {room}};
        QVERIFY(selectionInMode(document.index(), selected, EditMode::Sectors) == selected);
        const Selection lines = selectionInMode(document.index(), selected, EditMode::Lines);
        QCOMPARE(lines.linedefs.size(), 8U);
        QVERIFY(selectionInMode(document.index(), lines, EditMode::Sectors).sectors == (std::vector{room, dais}));
    }
};

WADWRIGHT_TEST(SnappingTest);

} // namespace wadwright::test

#include "snapping_test.moc"
