#include "tests/gui/forms.h"
#include "tests/gui/mapper.h"
#include "tests/support/files.h"
#include "tests/support/playing.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"

namespace wadwright::test {

class FirstLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetUserFiles(); }
    void cleanupTestCase() { forgetUserFiles(); }

    void twoRoomsAndADoorAreDrawnSavedAndPlayedToTheExit() {
        Mapper mapper({freeIwad("freedoom2")});
        mapper.press(Qt::Key_N, Qt::ControlModifier);
        confirm(mapper, typeInDialog(mapper, "map.name", "MAP01"));
        mapper.drawRectangle({-256, -96}, {-32, 96});
        mapper.clickAt({0, 96}, Qt::RightButton);
        for (const glm::dvec2 corner : {glm::dvec2{160, 96}, {224, 32}, {224, -96}, {0, -96}, {0, 96}})
            mapper.clickAt(corner);
        mapper.clickTool("mode.sectors");
        mapper.drawRectangle({-32, -64}, {0, 64});
        mapper.press(Qt::Key_D, Qt::ShiftModifier);

        mapper.press(Qt::Key_T);
        mapper.clickAt({-192, 0}, Qt::RightButton);
        mapper.clickAt({128, 64}, Qt::RightButton);
        mapper.press(Qt::Key_L);
        mapper.clickAt({224, -32});
        enterProperty(mapper, "special", "11");

        const QString path = scratchPath("first.wad");
        mapper.press(Qt::Key_S, Qt::ControlModifier);
        mapper.typeIntoDialog(path);
        QCOMPARE(mapper.notice(), "");
        const Map saved = must(readMap(entryIn(path, "MAP01")));
        QCOMPARE(saved.sectors.size(), 3U);
        QCOMPARE(saved.things.size(), 2U);
        QCOMPARE(saved.things[{0}].type, 1);
        QCOMPARE(saved.things[{1}].type, 3001);

        QCOMPARE(enginesReachingExit(path, "MAP01", Moves().forward(50).use().wait(70).forward(70).use()), 2);
        // Whoever does not stop for the door opens it with that one press, and is still in the first room.
        QCOMPARE(enginesReachingExit(path, "MAP01", Moves().forward(190).use()), 0);
    }
};

WADWRIGHT_TEST(FirstLevelTest);

} // namespace wadwright::test

#include "first_level_test.moc"
