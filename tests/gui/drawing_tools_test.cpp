#include "tests/gui/mapper.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/viewport/plan_labels.h"

namespace wadwright::test {

class DrawingToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmptyMapSaysHowToStartAndGetsARoom() {
        Mapper mapper({testIwad().addMap({.name = "MAP01"}).write("empty.wad")});
        QVERIFY(mapper.part<PlanLabels>().isVisible());
        QVERIFY(mapper.part<PlanLabels>().notice().contains("Ctrl+Shift+D"));
        mapper.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(mapper.part<QAction>("draw.rectangle").isChecked());
        mapper.clickAt({37, 28});
        mapper.pointAt({220, 165});
        QCOMPARE(mapper.labels(), (QStringList{"192", "128"}));
        mapper.clickAt({220, 165});
        QCOMPARE(mapper.extentOf(mapper.sectorAt({99, 99})), (std::pair<glm::dvec2, glm::dvec2>{{32, 32}, {224, 160}}));
        QVERIFY(!mapper.part<PlanLabels>().isVisible());
        QVERIFY(!mapper.part<QAction>("draw.rectangle").isChecked());
        QVERIFY(mapper.scene().level().plan().sectorAt(glm::dvec2(mapper.window.live().camera().position)));
    }

    void linesCloseIntoASectorAndUndoByName() {
        Mapper mapper({doorMapFile()});
        const QPoint inside = mapper.view2d().fromMap({110, 170}).toPoint();
        const QColor empty = onScreen(mapper.view2d()).pixelColor(inside);
        mapper.clickAt({62, 226}, Qt::RightButton);
        mapper.clickAt({400, 250});
        mapper.press(Qt::Key_Backspace);
        mapper.pointAt({158, 222});
        QCOMPARE(mapper.labels(), QStringList{"96"});
        QVERIFY(mapper.status().contains("Backspace"));
        for (const glm::dvec2 point : {glm::dvec2{158, 222}, {162, 131}, {66, 126}, {66, 222}})
            mapper.clickAt(point);
        QCOMPARE(mapper.extentOf(mapper.sectorAt({110, 170})),
                 (std::pair<glm::dvec2, glm::dvec2>{{64, 128}, {160, 224}}));
        QVERIFY(mapper.map().linedefs[mapper.lineAt({110, 128})].flags.has(LineFlag::TwoSided));
        QCOMPARE_NE(onScreen(mapper.view2d()).pixelColor(inside), empty);

        QCOMPARE(mapper.part<QAction>("edit.undo").text(), "&Undo Draw shape");
        mapper.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(onScreen(mapper.view2d()).pixelColor(inside), empty);
        QVERIFY(!mapper.part<QAction>("edit.undo").isEnabled());
        QCOMPARE(mapper.part<QAction>("edit.redo").text(), "&Redo Draw shape");
        mapper.choose("edit.redo");
        QCOMPARE(mapper.scene().map().sectors.size(), 4U);
    }

    void enterAndTheRightButtonFinishAndEscapeCancels() {
        Mapper mapper({doorMapFile()});
        const auto cutAt = [&](double x) {
            mapper.press(Qt::Key_D, Qt::ControlModifier);
            mapper.clickAt({x, 128});
            mapper.clickAt({x, 0});
        };
        cutAt(128);
        mapper.press(Qt::Key_Delete);
        QVERIFY(mapper.status().startsWith("Finish with Enter"));
        mapper.press(Qt::Key_Escape);
        QVERIFY(!mapper.document().canUndo());
        cutAt(128);
        mapper.press(Qt::Key_Return);
        QCOMPARE(mapper.map().sectors.size(), 4U);
        cutAt(384);
        mapper.clickAt({450, 200}, Qt::RightButton);
        QCOMPARE(mapper.map().sectors.size(), 5U);
        QVERIFY(!mapper.view2d().editor().gesture());
    }

    void pointsSnapToTheGridToVerticesAndToLines() {
        Mapper mapper({doorMapFile()});
        const auto insert = [&](glm::dvec2 point, Qt::KeyboardModifiers modifiers = {}) {
            mapper.pointAt(point, modifiers);
            mapper.press(Qt::Key_Insert);
            return mapper.map().vertices[mapper.selection().vertices.at(0)].position;
        };
        QCOMPARE(insert({275, 125}), glm::dvec2(272, 128));
        QCOMPARE(insert({525, 70}), glm::dvec2(528, 64));
        QCOMPARE(mapper.map().linedefs.size(), 11U);
        QCOMPARE(insert({525, 100}, Qt::ControlModifier), glm::dvec2(512, 96));
        QCOMPARE_LT(glm::distance(insert({110, 80}, Qt::ShiftModifier), {110, 80}), 2.5);
        mapper.press(Qt::Key_BracketLeft);
        QCOMPARE(mapper.part<QAction>("grid.button").text(), "16");
        QCOMPARE(insert({173, 45}), glm::dvec2(176, 48));
        mapper.press(Qt::Key_BracketRight);
        mapper.press(Qt::Key_BracketRight);
        mapper.clickTool("grid.snap");
        QCOMPARE_LT(glm::distance(insert({350, 40}), {350, 40}), 2.5);
        QCOMPARE(insert({400, 50}, Qt::ShiftModifier), glm::dvec2(384, 64));
    }

    void anEllipseHasTheChosenSides() {
        Mapper mapper({doorMapFile()});
        mapper.press(Qt::Key_D, Qt::AltModifier | Qt::ShiftModifier);
        mapper.clickAt({320, 32});
        mapper.pointAt({480, 96});
        mapper.press(Qt::Key_PageUp);
        QTest::wheelEvent(mapper.window.windowHandle(), mapper.view2d().mapTo(&mapper.window, QPoint(50, 50)),
                          {0, -5 * 120}, {}, Qt::ControlModifier);
        QVERIFY(mapper.labels().contains("12 sides"));
        mapper.clickAt({480, 96});
        const SectorId oval = mapper.sectorAt({400, 64});
        QCOMPARE(mapper.document().index().sidesOf(oval).size(), 12U);
        QCOMPARE(mapper.extentOf(oval), (std::pair<glm::dvec2, glm::dvec2>{{320, 32}, {480, 96}}));
    }

    void insertedThingsTakeAfterTheLastUsed() {
        Mapper mapper({doorMapFile()});
        const auto selected = [&] { return mapper.map().things[mapper.selection().things.at(0)]; };
        mapper.chooseThing(2011);
        mapper.clickAt({350, 60}, Qt::RightButton);
        QCOMPARE(selected().type, 2011);
        QCOMPARE(selected().position, glm::dvec2(352, 64));
        mapper.chooseThing(3002);
        mapper.choose("edit.insert");
        mapper.clickAt({450, 60});
        QCOMPARE(selected().type, 3002);
        mapper.clickAt({352, 64});
        mapper.pointAt({160, 96});
        mapper.press(Qt::Key_Insert);
        QCOMPARE(selected().type, 2011);
        QCOMPARE(mapper.scene().map().things.size(), 4U);
    }

    void nothingIsEditedWhileATraceHidesTheMap() {
        Mapper mapper({doorMapFile()});
        mapper.drop({writeScratch("hiding.jsonl", R"({"format":"wadwright-trace","version":1})"
                                                  "\n"
                                                  R"({"count":0,"ranges":[]})"
                                                  "\n")});
        QVERIFY(!mapper.window.live().inspection().showsLevel());
        mapper.clickAt(mapper.view2d().camera().centre, Qt::RightButton);
        mapper.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(mapper.status(), "A trace hides the map. Close it to edit");
        QVERIFY(!mapper.view2d().editor().gesture());
        QVERIFY(!mapper.part<QAction>("draw.lines").isChecked());
    }

    void nothingIsEditedWhileAMapLoads() {
        Mapper mapper({doorMapFile()});
        mapper.clickAt({100, 128});
        mapper.press(Qt::Key_D, Qt::ControlModifier);
        // No events are processed between these, so the load cannot end.
        mapper.part<QAction>("level.restart").trigger();
        QVERIFY(!mapper.view2d().editor().gesture());
        mapper.part<QAction>("edit.delete").trigger();
        mapper.settle();
        QVERIFY(!mapper.document().canUndo());
    }
};

WADWRIGHT_TEST(DrawingToolsTest);

} // namespace wadwright::test

#include "drawing_tools_test.moc"
