#include "core/edit/document/transaction.h"
#include "core/edit/properties/properties.h"
#include "tests/gui/editor.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSettings>

namespace wadwright::test {
namespace {

WadBuilder mapNamed(const std::string& name) {
    Map map = DoorMap().builder.map;
    map.name = name;
    return WadBuilder().addMap(map);
}

QString baseWad() {
    return testIwad().addMap(DoorMap().builder.map).write("games/doom2.wad");
}

} // namespace

class OpeningFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings(QSettings::IniFormat, QSettings::UserScope, "wadwright", "wadwright").clear(); }

    void withNoIwadItOpensTheDemoLevel() {
        const Editor editor({});
        QCOMPARE(editor.window.windowTitle(), "MAP01 – Demo level – Wadwright");
        QCOMPARE(editor.notice(), "");
        QCOMPARE(editor.child<QComboBox>("spawn").currentText(), "cinderling");
        QCOMPARE(countPixels(grabScreen(editor.view3d()), voidColour), 0);
    }

    void startsWithTheLastMapElseAnIwadThatItFinds() {
        const QStringList folders{QFileInfo(baseWad()).path()};
        const QString mine = mapNamed("MAP07").write("mine.wad");
        {
            Editor editor({}, GraphicsApi::OpenGl, folders, true);
            QVERIFY(editor.window.windowTitle().contains("doom2.wad"));
            editor.drop({mine});
            editor.chooseMenuItem("file.quit");
            QTRY_VERIFY(!editor.window.isVisible());
        }
        QCOMPARE(Editor({}, GraphicsApi::OpenGl, folders).scene().map().name, "MAP07");
        QVERIFY(QFile::remove(mine));
        Editor editor({}, GraphicsApi::OpenGl, folders);
        QCOMPARE(editor.scene().map().name, "MAP01");
        QVERIFY(editor.notice().contains("mine.wad: there is no such file"));
    }

    void anEditMayUseATextureOnceItsFileIsOpen() {
        Editor editor({baseWad(), mapNamed("MAP01").write("plain.wad")});
        Document& document = *editor.window.session().document();
        const auto useNewFlat = [&] { return changeProperty(document, SectorId{0}, "texturefloor", "NEWFLAT"); };
        VERIFY_ERROR(useNewFlat(), "flat NEWFLAT, which no open file has");
        const QByteArray flat = flatBytes([](int, int) { return 10; });
        editor.drop({WadBuilder().add("FF_START").add("NEWFLAT", flat).add("FF_END").write("flats.wad")});
        QTRY_VERIFY(useNewFlat().has_value());
        QCOMPARE(document.target()->port(), Port::Doom);
    }

    void changedResourcesReloadAndKeepTheEdits() {
        const auto flat = [](int index) { return flatBytes([index](int, int) { return index; }); };
        writeScratch("live/maps/map01.wad", mapNamed("MAP01").bytes());
        writeScratch("live/flats/floor.lmp", flat(10));
        Editor editor({baseWad(), scratchPath("live")});
        const auto floorShows = [&](int index) {
            return countPixels(grabScreen(editor.view3d()), paletteColour(index)) > 500;
        };
        MapSession& session = editor.window.session();
        session.view().setCamera({{60, 50, 40}, 10, -20});
        const Camera camera = session.view().camera();
        Transaction raise(*session.document(), "Raise");
        raise.change(SectorId{0}, [](Sector& sector) { sector.floorHeight = 8; });
        QVERIFY(raise.commit());
        QTRY_VERIFY(floorShows(10));

        writeScratch("live/flats/floor.lmp", flat(20));
        writeScratch("live/mapinfo.txt", "map MAP01 \"<b>Live\" {}");
        QTRY_VERIFY(floorShows(20));
        QTRY_COMPARE(editor.child<QListWidget>("maps").currentItem()->text(), "  MAP01  <b>Live");
        writeScratch("live/flats/floor.lmp", "short");
        QTRY_VERIFY(editor.notice().contains("floor.lmp: it has 5 bytes"));
        writeScratch("live/flats/floor.lmp", flat(30));
        QTRY_VERIFY(floorShows(30));
        QCOMPARE(editor.notice(), "");

        QCOMPARE(session.view().camera(), camera);
        QCOMPARE(editor.scene().map().sectors[{0}].floorHeight, 8.0);
        editor.chooseMenuItem("edit.undo");
        QCOMPARE(editor.scene().map().sectors[{0}].floorHeight, 0.0);
    }

    void fileOpenLoadsAPwadOverTheIwad() {
        Editor editor({baseWad()});
        editor.press(Qt::Key_O, Qt::ControlModifier);
        editor.typeIntoDialog(
            mapNamed("DUST").add("PWALL", patchBytes(64, 128, [](int, int) { return 33; })).write("dust.wad"));
        QCOMPARE(editor.window.windowTitle(), "DUST – dust.wad – Wadwright");
        const QImage view = grabScreen(editor.view3d());
        QCOMPARE(view.pixelColor(editor.pixelOf({256, 64, 41})), paletteColour(33));
        QCOMPARE(view.pixelColor(editor.pixelOf({200, 64, 0})), paletteColour(floorIndex));
    }

    void aMeshPackIsAddedToTheOpenMap() {
        Editor editor({baseWad()});
        writeScratch("pack/post.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        writeScratch(
            "pack/pack.json",
            R"({"format":"wadwright-pack","version":1,"models":[{"name":"<b>post","file":"post.obj","things":[3001]}]})");
        editor.chooseMenuItem("file.pack");
        editor.typeIntoDialog(scratchPath("pack"));
        QVERIFY(editor.window.windowTitle().contains("doom2.wad"));
        QCOMPARE(editor.child<QComboBox>("spawn").currentText(), "<b>post");
        editor.click3d({180, 64, 0}, Qt::ControlModifier);
        QCOMPARE(editor.cell("instances.table", "<b>post", "Count"), "1");
        QCOMPARE(editor.child<QLabel>("status.text").textFormat(), Qt::PlainText);

        editor.drop({writeScratch("flag.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n")});
        editor.click3d({180, 64, 0}, Qt::ControlModifier);
        QCOMPARE(editor.cell("instances.table", "flag", "Segment"), "static");
    }

    void aBadFileIsReportedAndTheOpenMapStaysOpen() {
        Editor editor({baseWad()});
        const Scene* before = &editor.scene();
        editor.drop({writeScratch("cut.wad", mapNamed("MAP02").bytes().chopped(20))});
        QVERIFY2(editor.notice().contains("cut.wad: the directory"), qPrintable(editor.notice()));
        QCOMPARE(&editor.scene(), before);
        QCOMPARE(grabScreen(editor.view3d()).pixelColor(editor.pixelOf({256, 64, 41})), paletteColour(wallIndex));
        editor.chooseMenuItem("file.demo");
        editor.waitUntilIdle();
        QVERIFY(editor.window.windowTitle().contains("Demo level") && editor.notice().isEmpty());
    }

    void aBadMapInTheListLeavesTheOpenOneSelected() {
        WadBuilder wad = testIwad().addMap(DoorMap().builder.map);
        std::ranges::copy(mapNamed("MAP02").lumps, std::back_inserter(wad.lumps));
        wad["LINEDEFS"].chop(1);
        Editor editor({wad.write("half.wad")});
        auto& maps = editor.child<QListWidget>("maps");
        pressKeyIn(maps, Qt::Key_Down);
        editor.waitUntilIdle();
        QVERIFY(editor.notice().contains("half.wad: MAP02: LINEDEFS"));
        QCOMPARE(maps.currentItem()->text().trimmed(), "MAP01");
    }

    void changedResourcesWaitForAValueThatIsBeingTyped() {
        const auto flat = [](int index) { return flatBytes([index](int, int) { return index; }); };
        writeScratch("typing/maps/map01.wad", mapNamed("MAP01").bytes());
        writeScratch("typing/flats/floor.lmp", flat(10));
        Editor editor({baseWad(), scratchPath("typing")}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        const auto before = editor.scene().project();
        selectElements(editor, {.sectors = {{0}}});
        typeProperty(editor, "heightfloor", "12");
        writeScratch("typing/flats/floor.lmp", flat(20));
        QVERIFY(!QTest::qWaitFor([&] { return editor.scene().project() != before; }, 1500));
        editor.press(Qt::Key_Return);
        QTRY_VERIFY(editor.scene().project() != before);
        QCOMPARE(floorOf(editor.scene().map()), 12);
    }

    void exportsThroughTheMenu() {
        Editor editor({baseWad()});
        editor.chooseMenuItem("file.export");
        editor.typeIntoDialog(scratchPath("exported"));
        QCOMPARE_GT(unwrap(loadMeshPack(scratchPath("exported.glb"))).models.at(0).model->triangleCount(), 20U);
    }

    void theViewAndHelpMenusWork() {
        DoorMap rooms;
        rooms.builder.thing(2012, {200, 64});
        rooms.builder.map.sectors[rooms.west].light = 150;
        rooms.builder.map.sectors[rooms.west].floorTexture = rooms.builder.map.names.intern("EAST");
        rooms.builder.front({256, 0}, {256, 128}).upperTexture = {};
        Editor editor({testIwad()
                           .add("COLORMAP", QByteArray(qsizetype{34} * 256, 9))
                           .addMap(rooms.builder.map)
                           .write("options.wad")});
        const QImage plain = grabScreen(editor.view3d());
        for (const char* option : {"view.things", "view.overlays", "view.bright", "view.smooth", "view.palette"}) {
            editor.chooseMenuItem(option);
            QVERIFY2(grabScreen(editor.view3d()) != plain, option);
            editor.chooseMenuItem(option);
            QVERIFY2(grabScreen(editor.view3d()) == plain, option);
        }
        const double scale = editor.view2d().camera().scale;
        editor.chooseMenuItem("view.zoomIn");
        QCOMPARE_GT(editor.view2d().camera().scale, scale);
        editor.chooseMenuItem("view.zoomOut");
        QCOMPARE(editor.view2d().camera().scale, scale);
        editor.chooseMenuItem("help.about");
        QVERIFY(editor.child<QMessageBox>().text().contains("MIT"));
        QTest::keyClick(&editor.child<QMessageBox>(), Qt::Key_Escape);
        QTRY_VERIFY(!editor.window.findChild<QMessageBox*>());
    }
};

WADWRIGHT_TEST(OpeningFilesTest);

} // namespace wadwright::test

#include "opening_files_test.moc"
