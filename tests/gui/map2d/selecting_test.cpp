#include "tests/gui/editor_2d.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "views/map2d/map2d_overlay.h"

#include <QLineEdit>

namespace wadwright::test {

class SelectingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachModeHighlightsAndPicksItsOwnKind() {
        Editor2d editor({doorMapFile()});
        const auto pick = [&](Qt::Key mode, glm::dvec2 point, const QString& hint, const Selection& expected) {
            editor.press(Qt::Key_C);
            editor.pointAt({400, 200});
            editor.press(mode);
            QCOMPARE(countPixels(grabScreen(editor.view2d()), map2dHoverColour), 0);
            editor.pointAt(point);
            QCOMPARE_GT(countPixels(grabScreen(editor.view2d()), map2dHoverColour), 20);
            QVERIFY2(editor.view2d().editor().hints().join(' ').contains(hint), qPrintable(hint));
            editor.clickAt(point);
            QVERIFY(editor.selection() == expected);
            QCOMPARE_GT(countPixels(grabScreen(editor.view2d()), map2dSelectionColour), 20);
        };
        pick(Qt::Key_V, {4, 4}, "select vertex 0", {.vertices = {{0}}});
        pick(Qt::Key_L, {100, 124}, "256 long", {.linedefs = {editor.lineAt({100, 128})}});
        pick(Qt::Key_S, {400, 64}, "select sector 2", {.sectors = {DoorMap().east}});
        pick(Qt::Key_T, {74, 54}, "select thing 0", {.things = {{0}}});
        QVERIFY(editor.child<QAction>("mode.things").isChecked());
        editor.clickTool("mode.sectors");
        QVERIFY(editor.view2d().editor().mode() == EditMode::Sectors);
        QVERIFY(!editor.child<QAction>("mode.things").isChecked());
    }

    void shiftAddsAndCtrlRemoves() {
        Editor2d editor({doorMapFile()});
        const DoorMap rooms;
        editor.press(Qt::Key_S);
        editor.clickAt({400, 64});
        editor.clickAt({150, 64}, Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(editor.selection().sectors == (std::vector{rooms.east, rooms.west}));
        editor.clickAt({400, 64}, Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(editor.selection().sectors == std::vector{rooms.west});
        editor.clickAt({400, 200});
        QVERIFY(editor.selection().empty());

        editor.press(Qt::Key_V);
        editor.dragFrom({200, 160}, {300, -30});
        QCOMPARE(editor.selection().vertices.size(), 4U);
        editor.dragFrom({-15, -30}, {40, 40}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.selection().vertices.size(), 5U);
        editor.dragFrom({200, 160}, {300, 100}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(editor.selection().vertices.size(), 3U);
        editor.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(editor.selection().vertices.size(), 8U);
        editor.press(Qt::Key_C);
        QVERIFY(editor.selection().empty());
    }

    void anotherModeConvertsTheSelection() {
        Editor2d editor({doorMapFile()});
        editor.press(Qt::Key_S);
        editor.clickAt({150, 64});
        editor.press(Qt::Key_V);
        QCOMPARE(editor.selection().vertices.size(), 4U);
        editor.press(Qt::Key_L);
        QCOMPARE(editor.selection().linedefs.size(), 4U);
        editor.press(Qt::Key_S);
        QVERIFY(editor.selection() == Selection{.sectors = {DoorMap().west}});
        editor.press(Qt::Key_T);
        QVERIFY(editor.selection() == Selection{.things = {{0}}});
        editor.press(Qt::Key_L);
        QVERIFY(editor.selection().empty());
    }

    void aWallPickedIn3dShowsInAnyMode() {
        Editor2d editor({doorMapFile()});
        editor.press(Qt::Key_T);
        editor.click3d({200, 128, 64});
        QCOMPARE(grabScreen(editor.view2d()).pixelColor(editor.view2d().fromMap({60, 128}).toPoint()),
                 map2dSelectionColour);
    }

    void keysBelongToTheViewUnderThePointerOrToATextField() {
        Editor2d editor({doorMapFile()});
        editor.clickAt({100, 128});
        QTest::mouseMove(editor.window.windowHandle(), editor.view3d().mapTo(&editor.window, QPoint(9, 9)));
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_C, Qt::Key_E, Qt::Key_Delete})
            editor.press(key);
        QVERIFY(editor.view2d().editor().mode() == EditMode::Lines);
        QVERIFY(editor.view2d().editor().toolId().isEmpty());
        QCOMPARE(editor.selection().linedefs.size(), 1U);
        // Delete has removed the texture from the wall under the mouse. It has not removed a line from the map.
        QCOMPARE(editor.map().linedefs.size(), DoorMap().builder.map.linedefs.size());
        QCOMPARE(editor.document().stepCount(), 1U);
        editor.document().undo();

        editor.showTab("Batches");
        auto& filter = editor.child<QLineEdit>("batches.filter");
        click(filter, filter.rect().center());
        editor.pointAt({100, 200});
        for (const Qt::Key key : {Qt::Key_V, Qt::Key_S, Qt::Key_T, Qt::Key_Backspace})
            editor.press(key);
        QCOMPARE(filter.text(), "vs");
        QVERIFY(!editor.document().canUndo());
    }

    void spacePansWithoutAButton() {
        Editor2d editor({doorMapFile()});
        View2d& view = editor.view2d();
        const auto moveTo = [&](QPoint at) {
            QTest::mouseMove(editor.window.windowHandle(), view.mapTo(&editor.window, at));
        };
        moveTo({100, 100});
        const glm::dvec2 grabbed = view.toMap({100, 100});
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Space);
        moveTo({150, 120});
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Space);
        moveTo({200, 200});
        QCOMPARE_LT(glm::distance(view.toMap({150, 120}), grabbed), 1e-6);
    }
};

WADWRIGHT_TEST(SelectingTest);

} // namespace wadwright::test

#include "selecting_test.moc"
