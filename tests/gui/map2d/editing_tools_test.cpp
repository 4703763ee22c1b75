#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/paste.h"
#include "tests/gui/editor_2d.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QListWidget>

namespace wadwright::test {
namespace {

using Extent = std::pair<glm::dvec2, glm::dvec2>;

/// Writes a map with a 128 by 64 room that has a thing in its west half, and two distant rooms that set the zoom. MAP02
/// is `DoorMap`.
QString islandFile() {
    MapBuilder builder;
    builder.box({0, 0}, {128, 64}, {.light = 99});
    builder.box({-256, -192}, {-192, -128});
    builder.box({320, 192}, {384, 256});
    builder.thing(2011, {32, 32});
    Map second = DoorMap().builder.map;
    second.name = "MAP02";
    return testIwad().addMap(builder.map).addMap(second).write("island.wad");
}

} // namespace

class EditingToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragShowsIn3dAndIsOneStep() {
        Editor2d editor({doorMapFile()});
        const QPoint wall = editor.pixelOf({200, 110, 0});
        QCOMPARE(grabScreen(editor.view3d()).pixelColor(wall), paletteColour(floorIndex));
        editor.press(Qt::Key_V);
        editor.pressMouse({0, 128}, Qt::RightButton);
        editor.pointAt({30, 100});
        QVERIFY(editor.scene().map().vertices[{1}].position == glm::dvec2(32, 96));
        QVERIFY(editor.labels().contains("101.2"));
        editor.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(editor.view2d().editor().isHeld());
        editor.press(Qt::Key_Escape);
        editor.releaseMouse({30, 100}, Qt::RightButton);
        QVERIFY(editor.scene().map().vertices[{1}].position == glm::dvec2(0, 128));
        QVERIFY(!editor.document().canUndo());

        editor.press(Qt::Key_L);
        editor.pressMouse({100, 128}, Qt::RightButton);
        editor.pointAt({100, 160});
        editor.pointAt({100, 96});
        const QImage during = grabScreen(editor.view3d());
        QCOMPARE_NE(during.pixelColor(wall), paletteColour(floorIndex));
        QCOMPARE(during.pixelColor(wall), during.pixelColor(editor.pixelOf({200, 96, 64})));
        editor.releaseMouse({100, 96}, Qt::RightButton);
        QCOMPARE(editor.document().stepCount(), 1U);
        QCOMPARE(editor.child<QAction>("edit.undo").text(), "&Undo Move");
    }

    void aSelectedSectorIsDraggedWithItsThingsAndStitched() {
        Editor2d editor({islandFile()});
        editor.press(Qt::Key_S);
        editor.clickAt({90, 30});
        editor.dragFrom({90, 30}, {285, 220});
        QCOMPARE(editor.extentOf({0}), (Extent{{192, 192}, {320, 256}}));
        QCOMPARE(editor.map().things[{0}].position, glm::dvec2(224, 224));
        QCOMPARE(editor.map().vertices.size(), 10U);
        QVERIFY(editor.map().linedefs[editor.lineAt({320, 224})].flags.has(LineFlag::TwoSided));

        editor.press(Qt::Key_T);
        editor.dragFrom({224, 224}, {350, 228});
        QCOMPARE(editor.map().things[{0}].position, glm::dvec2(352, 224));
    }

    void keysActOnTheSelectionOrTheHighlightedElement() {
        Editor2d editor({doorMapFile()});
        const DoorMap rooms;
        const auto undo = [&] { editor.press(Qt::Key_Z, Qt::ControlModifier); };
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.status(), "Select something first, or point at it");
        editor.pointAt({100, 128});
        editor.press(Qt::Key_F);
        QCOMPARE(editor.status(), "Cannot flip: a one-sided line must face its sector");
        editor.pointAt({253, 64});
        editor.press(Qt::Key_F);
        QVERIFY(sectorOn(editor.map(), {rooms.doorLine}) == rooms.door);
        editor.press(Qt::Key_Backspace);
        QCOMPARE(editor.map().sectors.size(), 2U);
        undo();

        editor.press(Qt::Key_S);
        editor.clickAt({264, 64});
        editor.press(Qt::Key_D, Qt::ShiftModifier);
        QCOMPARE(editor.map().linedefs[editor.lineAt({272, 64})].special, 1);
        undo();
        editor.press(Qt::Key_J);
        QCOMPARE(editor.status(), "Cannot join: select at least two sectors");
        editor.clickAt({400, 64}, Qt::LeftButton, Qt::ShiftModifier);
        editor.press(Qt::Key_J);
        QVERIFY(editor.sectorAt({400, 64}) == rooms.door);
        QCOMPARE(editor.map().linedefs.size(), 10U);
        undo();
        editor.clickAt({400, 64}, Qt::LeftButton, Qt::ShiftModifier);
        editor.press(Qt::Key_J, Qt::ShiftModifier);
        QCOMPARE(editor.map().linedefs.size(), 9U);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.scene().map().sectors.size(), 1U);
        QVERIFY(editor.selection().empty());
    }

    void aDoorLineThatLosesItsSectorLosesItsSpecial() {
        Editor2d editor({doorMapFile()});
        editor.press(Qt::Key_S);
        editor.clickAt({128, 30});
        QCOMPARE(editor.map().linedefs[editor.lineAt({256, 64})].special, 1);
        Document other({});
        VERIFY_OK(pasteMap(other, copySelection(editor.document().index(), editor.selection()), {}, {}));
        for (const LinedefId line : other.map().linedefs.ids())
            QCOMPARE(other.map().linedefs[line].special, 0);
        editor.window.session().select({.elements = {.sectors = {DoorMap().door}}});
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.status(), "Done: Delete. Removed sectors: 1, lines: 2");
        QCOMPARE(editor.map().linedefs[editor.lineAt({256, 64})].special, 0);
    }

    void closingCommitsAPendingTransform() {
        Editor2d editor({islandFile()});
        editor.press(Qt::Key_S);
        editor.clickAt({90, 30});
        editor.press(Qt::Key_E);
        editor.dragFrom({128, 32}, {258, 40});
        QVERIFY(!editor.window.close());
        QVERIFY(editor.hasVertexAt({256, 0}));
    }

    void hintsNameTheKeysAsTheyAreBound() {
        Editor2d editor({islandFile()});
        editor.child<QAction>("edit.rotateRight").setShortcut(Qt::Key_F2);
        editor.press(Qt::Key_S);
        editor.clickAt({90, 30});
        editor.press(Qt::Key_E);
        QVERIFY(editor.view2d().editor().gesture()->hints().contains("F2: rotate"));
    }

    void exportingCommitsAPendingTransform() {
        Editor2d editor({islandFile()});
        editor.press(Qt::Key_S);
        editor.clickAt({90, 30});
        editor.press(Qt::Key_E);
        editor.dragFrom({128, 32}, {258, 40});
        editor.chooseMenuItem("file.export");
        QCOMPARE(editor.document().stepCount(), 1U);
        editor.typeIntoDialog(scratchPath("scaled"));
    }

    void handlesScaleRotateAndMoveInOneStep() {
        Editor2d editor({islandFile()});
        editor.press(Qt::Key_S);
        editor.clickAt({90, 30});
        editor.press(Qt::Key_E);
        editor.dragFrom({128, 32}, {258, 40});
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.document().canUndo());

        editor.press(Qt::Key_E);
        editor.dragFrom({128, 64}, {258, 126});
        QCOMPARE(editor.labels(), QStringList{"256 × 128, 0°"});
        editor.dragFrom({128, 128 + 26 / editor.view2d().camera().scale}, {20, 68});
        QCOMPARE(editor.labels(), QStringList{"256 × 128, 90°"});
        editor.dragFrom({128, 64}, {62, 66});
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.extentOf({0}), (Extent{{0, -64}, {128, 192}}));
        QCOMPARE(editor.map().things[{0}].position, glm::dvec2(64, 0));
        QCOMPARE(editor.map().things[{0}].angle, 90);
        QCOMPARE(editor.document().stepCount(), 1U);

        editor.press(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(editor.map().things[{0}].position, glm::dvec2(64, 128));
        editor.press(Qt::Key_R);
        QCOMPARE(editor.map().things[{0}].position, glm::dvec2(128, 64));
        editor.press(Qt::Key_E);
        editor.press(Qt::Key_M);
        editor.clickAt({300, -150});
        QCOMPARE(editor.map().things[{0}].position, glm::dvec2(0, 64));
    }

    void aPasteIsPlacedWithTheMouseEvenInAnotherMap() {
        Editor2d editor({islandFile()});
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.status(), "Cannot paste: nothing has been copied");
        editor.press(Qt::Key_S);
        editor.clickAt({90, 30});
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        editor.press(Qt::Key_R);
        editor.clickAt({-125, 132});
        QCOMPARE(editor.extentOf(editor.selection().sectors.at(0)), (Extent{{-160, 64}, {-96, 192}}));
        QCOMPARE(editor.map().things.size(), 2U);
        editor.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.map().sectors.size(), 3U);
        QCOMPARE(editor.map().things.size(), 1U);
        QCOMPARE(editor.child<QAction>("edit.undo").text(), "&Undo Cut");

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.document().markSaved(editor.document().revision());
        const QListWidget& maps = editor.child<QListWidget>("maps");
        QTest::mouseClick(maps.viewport(), Qt::LeftButton, {},
                          maps.visualItemRect(maps.findItems("MAP02", Qt::MatchEndsWith).at(0)).center());
        editor.waitUntilIdle();
        QVERIFY(!editor.child<QAction>("edit.undo").isEnabled());
        editor.chooseMenuItem("edit.paste");
        editor.clickAt({128, 190});
        QCOMPARE(editor.map().sectors[editor.sectorAt({128, 190})].light, 99);
        QVERIFY(editor.map().linedefs[editor.lineAt({128, 128})].flags.has(LineFlag::TwoSided));
    }

    void loadingCommitsAPendingTransform() {
        Editor2d editor({islandFile()});
        editor.press(Qt::Key_S);
        editor.clickAt({90, 30});
        editor.press(Qt::Key_E);
        editor.dragFrom({128, 32}, {258, 40});
        editor.drop({WadBuilder().add("NOTES", "art").write("beside.wad")});
        QVERIFY(editor.hasVertexAt({256, 0}));
        QVERIFY(editor.scene().map().vertices[{2}].position == editor.map().vertices[{2}].position);
    }
};

WADWRIGHT_TEST(EditingToolsTest);

} // namespace wadwright::test

#include "editing_tools_test.moc"
