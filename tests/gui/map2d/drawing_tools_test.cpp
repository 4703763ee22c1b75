#include "tests/gui/editor_2d.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/map2d/map2d_labels.h"

namespace wadwright::test {

class DrawingToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmptyMapSaysHowToStartAndGetsARoom() {
        Editor2d editor({testIwad().addMap({.name = "MAP01"}).write("empty.wad")});
        QVERIFY(editor.child<Map2dLabels>().isVisible());
        QVERIFY(editor.labels().join("").contains("Ctrl+Shift+D"));
        editor.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(editor.child<QAction>("draw.rectangle").isChecked());
        editor.clickAt({37, 28});
        editor.pointAt({220, 165});
        QCOMPARE(editor.labels(), (QStringList{"192", "128"}));
        editor.clickAt({220, 165});
        QCOMPARE(editor.extentOf(editor.sectorAt({99, 99})), (std::pair<glm::dvec2, glm::dvec2>{{32, 32}, {224, 160}}));
        QVERIFY(!editor.child<Map2dLabels>().isVisible());
        QVERIFY(!editor.child<QAction>("draw.rectangle").isChecked());
        QVERIFY(
            editor.scene().level().geometry().sectorAt(glm::dvec2(editor.window.session().view().camera().position)));
    }

    void linesCloseIntoASectorAndUndoNamesTheStep() {
        Editor2d editor({doorMapFile()});
        const QPoint inside = editor.view2d().fromMap({110, 170}).toPoint();
        const QColor empty = grabScreen(editor.view2d()).pixelColor(inside);
        editor.clickAt({62, 226}, Qt::RightButton);
        editor.clickAt({400, 250});
        editor.press(Qt::Key_Backspace);
        editor.pointAt({158, 222});
        QCOMPARE(editor.labels(), QStringList{"96"});
        QVERIFY(editor.status().contains("Backspace"));
        for (const glm::dvec2 point : {glm::dvec2{158, 222}, {162, 131}, {66, 126}, {66, 222}})
            editor.clickAt(point);
        QCOMPARE(editor.extentOf(editor.sectorAt({110, 170})),
                 (std::pair<glm::dvec2, glm::dvec2>{{64, 128}, {160, 224}}));
        QVERIFY(editor.map().linedefs[editor.lineAt({110, 128})].flags.has(LineFlag::TwoSided));
        QCOMPARE_NE(grabScreen(editor.view2d()).pixelColor(inside), empty);

        QCOMPARE(editor.child<QAction>("edit.undo").text(), "&Undo Draw shape");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(grabScreen(editor.view2d()).pixelColor(inside), empty);
        QVERIFY(!editor.child<QAction>("edit.undo").isEnabled());
        QCOMPARE(editor.child<QAction>("edit.redo").text(), "&Redo Draw shape");
        editor.chooseMenuItem("edit.redo");
        QCOMPARE(editor.scene().map().sectors.size(), 4U);
    }

    void enterAndTheRightButtonFinishAndEscapeCancels() {
        Editor2d editor({doorMapFile()});
        const auto cutAt = [&](double x) {
            editor.press(Qt::Key_D, Qt::ControlModifier);
            editor.clickAt({x, 128});
            editor.clickAt({x, 0});
        };
        cutAt(128);
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.status().startsWith("Finish with Enter"));
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.document().canUndo());
        cutAt(128);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.map().sectors.size(), 4U);
        cutAt(384);
        editor.clickAt({450, 200}, Qt::RightButton);
        QCOMPARE(editor.map().sectors.size(), 5U);
        QVERIFY(!editor.view2d().editor().gesture());
    }

    void pointsSnapToTheGridToVerticesAndToLines() {
        Editor2d editor({doorMapFile()});
        const auto insert = [&](glm::dvec2 point, Qt::KeyboardModifiers modifiers = {}) {
            editor.pointAt(point, modifiers);
            editor.press(Qt::Key_Insert);
            return editor.map().vertices[editor.selection().vertices.at(0)].position;
        };
        QCOMPARE(insert({275, 125}), glm::dvec2(272, 128));
        QCOMPARE(insert({525, 70}), glm::dvec2(528, 64));
        QCOMPARE(editor.map().linedefs.size(), 11U);
        QCOMPARE(insert({525, 100}, Qt::ControlModifier), glm::dvec2(512, 96));
        QCOMPARE_LT(glm::distance(insert({110, 80}, Qt::ShiftModifier), {110, 80}), 2.5);
        editor.press(Qt::Key_BracketLeft);
        QCOMPARE(editor.child<QAction>("grid.button").text(), "16");
        QCOMPARE(insert({173, 45}), glm::dvec2(176, 48));
        editor.press(Qt::Key_BracketRight);
        editor.press(Qt::Key_BracketRight);
        editor.clickTool("grid.snap");
        QCOMPARE_LT(glm::distance(insert({350, 40}), {350, 40}), 2.5);
        QCOMPARE(insert({400, 50}, Qt::ShiftModifier), glm::dvec2(384, 64));
    }

    void anEllipseHasTheChosenSides() {
        Editor2d editor({doorMapFile()});
        editor.press(Qt::Key_D, Qt::AltModifier | Qt::ShiftModifier);
        editor.clickAt({320, 32});
        editor.pointAt({480, 96});
        editor.press(Qt::Key_PageUp);
        QTest::wheelEvent(editor.window.windowHandle(), editor.view2d().mapTo(&editor.window, QPoint(50, 50)),
                          {0, -5 * 120}, {}, Qt::ControlModifier);
        QVERIFY(editor.labels().contains("12 sides"));
        editor.clickAt({480, 96});
        const SectorId oval = editor.sectorAt({400, 64});
        QCOMPARE(editor.document().index().sidesOf(oval).size(), 12U);
        QCOMPARE(editor.extentOf(oval), (std::pair<glm::dvec2, glm::dvec2>{{320, 32}, {480, 96}}));
    }

    void insertedThingsCopyTheLastOneUsed() {
        Editor2d editor({doorMapFile()});
        const auto selected = [&] { return editor.map().things[editor.selection().things.at(0)]; };
        editor.chooseThing(2011);
        editor.clickAt({350, 60}, Qt::RightButton);
        QCOMPARE(selected().type, 2011);
        QCOMPARE(selected().position, glm::dvec2(352, 64));
        editor.chooseThing(3002);
        editor.chooseMenuItem("edit.insert");
        editor.clickAt({450, 60});
        QCOMPARE(selected().type, 3002);
        editor.clickAt({352, 64});
        editor.pointAt({160, 96});
        editor.press(Qt::Key_Insert);
        QCOMPARE(selected().type, 2011);
        QCOMPARE(editor.scene().map().things.size(), 4U);
    }

    void nothingIsEditedWhileATraceHidesTheMap() {
        Editor2d editor({doorMapFile()});
        editor.drop({writeScratch("hiding.jsonl", R"({"format":"wadwright-trace","version":1})"
                                                  "\n"
                                                  R"({"count":0,"ranges":[]})"
                                                  "\n")});
        QVERIFY(!editor.window.session().view().inspectorState().showsLevel());
        editor.clickAt(editor.view2d().camera().centre, Qt::RightButton);
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.status(), "A trace hides the map. Close it to edit");
        QVERIFY(!editor.view2d().editor().gesture());
        QVERIFY(!editor.child<QAction>("draw.lines").isChecked());
    }

    void nothingIsEditedWhileAMapLoads() {
        Editor2d editor({doorMapFile()});
        editor.clickAt({100, 128});
        editor.press(Qt::Key_D, Qt::ControlModifier);
        // No events are processed between these calls, so the load cannot finish.
        editor.child<QAction>("level.restart").trigger();
        QVERIFY(!editor.view2d().editor().gesture());
        editor.child<QAction>("edit.delete").trigger();
        editor.waitUntilIdle();
        QVERIFY(!editor.document().canUndo());
    }
};

WADWRIGHT_TEST(DrawingToolsTest);

} // namespace wadwright::test

#include "drawing_tools_test.moc"
