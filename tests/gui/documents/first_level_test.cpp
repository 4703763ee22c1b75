#include "tests/gui/editor_2d.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/demo_runner.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"

namespace wadwright::test {

class FirstLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }
    void cleanupTestCase() { clearUserFiles(); }

    void twoRoomsAndADoorAreDrawnSavedAndPlayedToTheExit() {
        Editor2d editor({freedoomIwad("freedoom2")});
        editor.press(Qt::Key_N, Qt::ControlModifier);
        confirm(editor, typeInDialog(editor, "map.name", "MAP01"));
        editor.drawRectangle({-256, -96}, {-32, 96});
        editor.clickAt({0, 96}, Qt::RightButton);
        for (const glm::dvec2 corner : {glm::dvec2{160, 96}, {224, 32}, {224, -96}, {0, -96}, {0, 96}})
            editor.clickAt(corner);
        editor.clickTool("mode.sectors");
        editor.drawRectangle({-32, -64}, {0, 64});
        editor.press(Qt::Key_D, Qt::ShiftModifier);

        editor.press(Qt::Key_T);
        editor.clickAt({-192, 0}, Qt::RightButton);
        editor.clickAt({128, 64}, Qt::RightButton);
        editor.press(Qt::Key_L);
        editor.clickAt({224, -32});
        enterProperty(editor, "special", "11");

        const QString path = scratchPath("first.wad");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.typeIntoDialog(path);
        QCOMPARE(editor.notice(), "");
        const Map saved = unwrap(readMap(mapEntryIn(path, "MAP01")));
        QCOMPARE(saved.sectors.size(), 3U);
        QCOMPARE(saved.things.size(), 2U);
        QCOMPARE(saved.things[{0}].type, 1);
        QCOMPARE(saved.things[{1}].type, 3001);

        QCOMPARE(enginesReachingExit(path, "MAP01", PlayerInput().forward(50).use().wait(70).forward(70).use()), 2);
        // A player who does not wait for the door only opens it with that one key press, and is still in the first
        // room.
        QCOMPARE(enginesReachingExit(path, "MAP01", PlayerInput().forward(190).use()), 0);
    }
};

WADWRIGHT_TEST(FirstLevelTest);

} // namespace wadwright::test

#include "first_level_test.moc"
