#include "tests/gui/editor_2d.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"
#include "views/browsers/browser.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTableView>

namespace wadwright::test {
namespace {

constexpr glm::vec3 onFloor{200, 64, 0};
constexpr glm::vec3 onCeiling{230, 64, 128};
constexpr glm::vec3 onDoor{256, 64, 64};
constexpr glm::vec3 onNorthWall{220, 128, 40};

} // namespace

/// Drives the window in the Design workspace, with the camera in the west room of `DoorMap`.
struct Editor3d : Editor {
    explicit Editor3d(const QString& file = doorMapFile())
        : Editor({file}, GraphicsApi::OpenGl, {}, false, Workspace::Design) {
        pointAt(onCeiling);
    }

    [[nodiscard]] const Map& map() { return documentOf(*this).map(); }
    [[nodiscard]] const Sector& room() { return map().sectors[{0}]; }
    [[nodiscard]] const Sidedef& northWall() {
        return map().sidedefs[sidedefOn(map(), {documentOf(*this).index().nearestLine({100, 128}).value()}).value()];
    }
    void pointAt(glm::vec3 point) { QTest::mouseMove(window.windowHandle(), view3d().mapTo(&window, pixelOf(point))); }
    void wheelAt(glm::vec3 point, int notches, Qt::KeyboardModifiers modifiers = {}) {
        pointAt(point);
        turnWheel(view3d(), pixelOf(point), notches, modifiers);
    }
    /// Searches the browser, and clicks the first tile.
    TileList& pick(const QString& browser, const QString& search) {
        child<QAction>("browse." + browser).trigger();
        typeKeys(*this, search);
        auto& list = child<TileList>(browser + ".list");
        test::click(*list.viewport(), list.visualRect(list.model()->index(0, 0)).center());
        return list;
    }
};

class Editing3dTest : public QObject {
    Q_OBJECT

    static bool hasThumbnail(const TileList& list, const Tile& tile) {
        return list.findChild<Thumbnails*>()->find(tile.kind, tile.picture) != nullptr;
    }

private Q_SLOTS:
    void anIdleWindowHasItsThumbnails() {
        const Editor3d editor(freedoomIwad("freedoom2"));
        auto& list = editor.child<TileList>("textures.list");
        list.scrollToBottom();
        // This paints immediately. Qt defers a repaint() that comes within one frame of the previous one.
        std::ignore = list.viewport()->grab();
        QVERIFY(!editor.window.isIdle());
        QTRY_VERIFY(editor.window.isIdle());
        QVERIFY(hasThumbnail(list, list.tiles().back()));
    }

    // CTest also runs this test at fractional display scales.
    void whatIsPickedIsWhatIsDrawn() {
        Editor3d editor;
        editor.chooseMenuItem("view.bright");
        editor.chooseMenuItem("view.overlays");
        editor.window.session().view().setCamera({{40, 30, 50}, 20, -5});
        const QImage frame = editor.view3d().grabFramebuffer();
        const double ratio = editor.view3d().devicePixelRatio();
        const auto indexAt = [&](int x, int y) { return frame.pixelColor(qRound(x * ratio), qRound(y * ratio)).red(); };
        int edges = 0;
        for (int x = 10; x < editor.view3d().width() - 10; x += 60) {
            for (int y = 4; y < editor.view3d().height() - 4; ++y) {
                if (indexAt(x, y) == indexAt(x, y + 1))
                    continue;
                ++edges;
                for (const int nearby : {y - 2, y + 3}) {
                    click(editor.view3d(), QPointF(x, nearby));
                    const SurfacePart part = SurfaceRef::of(editor.window.session().selection().surfaces.at(0)).part;
                    QCOMPARE(indexAt(x, nearby), part == SurfacePart::Floor     ? floorIndex
                                                 : part == SurfacePart::Ceiling ? ceilingIndex
                                                                                : wallIndex);
                }
            }
        }
        QCOMPARE_GE(edges, 4);
    }

    void theWheelChangesHeightsAndLightAndRepeatsAreOneStep() {
        Editor3d editor;
        const QImage before = grabScreen(editor.view3d());
        editor.pointAt(onFloor);
        QVERIFY(grabScreen(editor.view3d()) != before);
        for (int notch = 0; notch < 3; ++notch)
            editor.wheelAt(onFloor, -1);
        editor.wheelAt(onFloor, 2, Qt::ShiftModifier);
        QCOMPARE(editor.room().floorHeight, -22);
        QCOMPARE(editor.scene().map().sectors[{0}].floorHeight, -22);
        QCOMPARE(documentOf(editor).stepCount(), 1U);
        editor.wheelAt(onNorthWall, -2, Qt::ControlModifier);
        QCOMPARE(editor.room().light, 224);

        editor.click3d(onCeiling);
        editor.click3d(onDoor, Qt::ShiftModifier);
        editor.wheelAt(onNorthWall, 1);
        QVERIFY(editor.room().ceilingHeight == 136 && editor.map().sectors[{1}].ceilingHeight == 8);
        editor.click3d(onDoor, Qt::ShiftModifier);
        QCOMPARE(editor.window.session().selection().surfaces.size(), 1U);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.room().ceilingHeight, 128);
        editor.wheelAt(onFloor, 1, Qt::AltModifier);
        QCOMPARE_GT(editor.window.session().view().camera().position.x, 100.0F);
        editor.press(Qt::Key_Escape);
        editor.wheelAt({240, 64, -22}, 9);
        QCOMPARE(editor.window.session().view().camera().position.z, 50.0F + Camera::eyeHeight);
    }

    void texturesArePickedPastedFloodedAndMoved() {
        Editor3d editor;
        editor.pick("textures", "rows");
        click(editor.view3d(), editor.pixelOf(onFloor), Qt::MiddleButton);
        QVERIFY(editor.text("status.text").contains("there is no current flat"));
        editor.pointAt(onNorthWall);
        click(editor.view3d(), editor.pixelOf(onNorthWall), Qt::MiddleButton, Qt::ShiftModifier);
        QCOMPARE(editor.map().names.key(editor.northWall().middleTexture), "ROWS");
        editor.press(Qt::Key_Left);
        editor.press(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(editor.northWall().offset, glm::dvec2(1, 8));
        editor.press(Qt::Key_A, Qt::ControlModifier);
        QVERIFY2(editor.text("status.text").startsWith("Aligned"), qPrintable(editor.text("status.text")));
        editor.press(Qt::Key_L);
        QVERIFY(editor.map().linedefs[documentOf(editor).index().nearestLine({100, 128}).value()].flags.has(
            LineFlag::LowerUnpegged));
        editor.press(Qt::Key_F, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(editor.northWall().offset, glm::dvec2(0, 56));

        editor.pointAt(onCeiling);
        editor.press(Qt::Key_C, Qt::ControlModifier);
        auto& list = editor.child<TileList>("textures.list");
        QCOMPARE(list.current()->title, "CEIL");
        click(editor.view3d(), editor.pixelOf(onFloor), Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu && QTest::qWaitForWindowExposed(menu));
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(&editor.child<QAction>("surface.paste")).center());
        QCOMPARE(editor.map().names.key(editor.room().floorTexture), "CEIL");

        selectElements(editor, {.sectors = {{0}, {2}}});
        editor.pick("textures", "south");
        doubleClick(*list.viewport(), list.visualRect(list.currentIndex()).center());
        QCOMPARE(editor.map().names.key(editor.map().sectors[{2}].floorTexture), "SOUTH");
    }

    void thingsArePlacedDraggedTurnedAndDeleted() {
        Editor3d editor;
        editor.pick("things", "2012");
        editor.pointAt({192, 64, 0});
        editor.press(Qt::Key_Insert);
        const auto medikit = [&] { return editor.map().things[{1}]; };
        QVERIFY(medikit().type == 2012 && medikit().position == glm::dvec2(192, 64));
        const QPoint toBody = editor.pixelOf({192, 64, 12}) - editor.pixelOf({192, 64, 0});
        editor.pointAt({192, 64, 12});
        drag(editor.view3d(), editor.pixelOf({192, 64, 12}), editor.pixelOf({224, 32, 0}) + toBody);
        QCOMPARE(medikit().position, glm::dvec2(224, 32));
        QCOMPARE(editor.window.session().view().camera().yaw, 0.0F);
        editor.wheelAt({224, 32, 12}, -1, Qt::ControlModifier);
        QCOMPARE(medikit().angle, 315);
        QCOMPARE(documentOf(editor).stepCount(), 3U);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.map().things.size(), 1U);
    }

    void gravityHoldsTheCameraToTheFloor() {
        Editor3d editor;
        editor.window.session().view().setCamera({{64, 64, 120}, 0, 60});
        editor.press(Qt::Key_G);
        QTRY_COMPARE(editor.window.session().view().camera().position.z, 41.0F);
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_W);
        QTRY_COMPARE(editor.window.session().view().camera().position, glm::vec3(240, 64, 41));
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_W);
    }

    void aBinaryMapGetsALongNameCutToEightLetters() {
        const QString folder =
            QFileInfo(writeScratch("long/textures/long_brick_name.lmp", patchBytes(64, 64, [](int, int) { return 7; })))
                .dir()
                .filePath("..");
        const Editor editor({testIwad().addMap(DoorMap().builder.map).write("short.wad"), QDir::cleanPath(folder)},
                            GraphicsApi::OpenGl, {}, false, Workspace::Design);
        auto& list = editor.child<TileList>("textures.list");
        QTRY_VERIFY(std::ranges::contains(list.tiles(), "LONG_BRI", &Tile::title));
        QVERIFY(std::ranges::none_of(list.tiles(), [](const Tile& tile) { return tile.title.contains('/'); }));
    }

    void onlyVisibleThumbnailsOfTenThousandTexturesAreMade() {
        WadBuilder wad = testIwad().addMap(DoorMap().builder.map).add("FF_START");
        for (int flat = 0; flat < 10'000; ++flat)
            wad.add(formatted("A{:05}", flat), flatBytes([flat](int, int) { return flat % 256; }));
        Editor3d editor(wad.add("FF_END").write("many.wad"));
        auto& list = editor.child<TileList>("textures.list");
        QTRY_VERIFY(list.tiles().size() > 10'000);
        QStringList first;
        for (const Tile& tile : list.tiles() | std::views::take(5))
            first << tile.title;
        QCOMPARE(first, QStringList({"WALL", "CEIL", "EAST", "FLOOR", "BARS"}));
        QVERIFY(list.reveal([](const Tile& tile) { return tile.title == "A09001"; }));
        QTRY_VERIFY(countPixels(list.grab().toImage(), paletteColour(9001 % 256)) > 3000);
        QCOMPARE_LT(std::ranges::count_if(list.tiles(), [&](const Tile& tile) { return hasThumbnail(list, tile); }),
                    100);
        editor.pick("textures", "a0900");
        QCOMPARE(list.tiles().size(), 10U);
    }

    void findJumpsToAMatchAndReplaces() {
        Editor3d editor;
        editor.press(Qt::Key_F3);
        typeKeys(editor, "ea*");
        QCOMPARE(editor.text("find.summary"), "Found: 1");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.window.session().selection().elements.sectors, std::vector<SectorId>{{2}});
        QCOMPARE(editor.view2d().camera().centre, glm::dvec2(400, 64));
        editor.child<QComboBox>("find.what").setCurrentText("Thing type");
        editor.child<QLineEdit>("find.pattern").setText("1");
        editor.child<QLineEdit>("find.replacement").setText("medikit");
        editor.click("find.replaceAll");
        QCOMPARE(editor.map().things[{0}].type, 2012);
        QCOMPARE(editor.text("find.summary"), "Found: 0");
    }

    void liftsDoorsTeleportersStairsAndExitsAreOneKeyAndOneStep() {
        MapBuilder builder;
        for (int room = 0; room < 7; ++room)
            builder.box({room * 128, 0}, {room * 128 + 128, 128},
                        {.floor = room == 2 || room == 3 ? 64.0 : 0, .ceiling = 192, .light = 96 + room * room});
        Editor2d editor({testIwad().addMap(builder.map).write("row.wad")});
        const auto special = [&](double x) { return editor.map().linedefs[editor.lineAt({x, 64})].special; };
        editor.press(Qt::Key_S);
        editor.pointAt({448, 64});
        editor.press(Qt::Key_L, Qt::ShiftModifier);
        QCOMPARE(special(512), 62);
        editor.pointAt({704, 64});
        editor.press(Qt::Key_K, Qt::ControlModifier);
        auto& locks = editor.child<QMenu>("locks");
        QVERIFY(QTest::qWaitForWindowExposed(&locks));
        QTest::keyClick(&locks, Qt::Key_B);
        QCOMPARE(special(640), 26);
        editor.clickAt({64, 64});
        editor.clickAt({832, 64}, Qt::LeftButton, Qt::ShiftModifier);
        editor.press(Qt::Key_T, Qt::ShiftModifier);
        QCOMPARE(special(128), 97);
        editor.clickAt({192, 64});
        editor.press(Qt::Key_S, Qt::ShiftModifier);
        QCOMPARE(editor.selection().sectors.size(), 3U);
        editor.clickAt({576, 64}, Qt::LeftButton, Qt::ShiftModifier);
        editor.press(Qt::Key_G);
        editor.press(Qt::Key_C);
        editor.press(Qt::Key_L);
        editor.clickAt({896, 64});
        editor.press(Qt::Key_X, Qt::ShiftModifier);
        QCOMPARE(special(896), 11);
        QCOMPARE(editor.document().stepCount(), 6U);
    }

    void the2dViewShowsFlatsLightAndArrows() {
        DoorMap rooms;
        rooms.builder.map.sectors[rooms.east].tag = 7;
        rooms.builder.map.sectors[rooms.east].light = 64;
        rooms.builder.line({0, 0}, {0, 128}).special = 62;
        rooms.builder.line({0, 0}, {0, 128}).tag = 7;
        Editor2d editor({testIwad().addMap(rooms.builder.map).write("tagged.wad")});
        const auto colourAt = [&](glm::dvec2 point) {
            return grabScreen(editor.view2d()).pixelColor(editor.view2d().fromMap(point).toPoint());
        };
        const auto showsArrow = [&] {
            const QImage picture = grabScreen(editor.view2d());
            const QPoint at = editor.view2d().fromMap({176, 64}).toPoint();
            return std::ranges::any_of(std::array{-1, 0, 1}, [&](int down) {
                const QColor colour = picture.pixelColor(at + QPoint(0, down));
                return colour.green() > colour.red() + 50;
            });
        };
        editor.pointAt({400, 30});
        QVERIFY(!showsArrow());
        editor.pointAt({0, 30});
        QVERIFY(showsArrow());
        editor.pointAt({400, 200});
        QVERIFY(!showsArrow());
        editor.press(Qt::Key_A);
        QVERIFY(showsArrow());
        editor.press(Qt::Key_2);
        QCOMPARE(colourAt({176, 16}), paletteColour(floorIndex));
        editor.press(Qt::Key_3);
        QCOMPARE(colourAt({176, 16}), paletteColour(ceilingIndex));
        editor.press(Qt::Key_4);
        QCOMPARE_GT(colourAt({176, 16}).red(), colourAt({432, 16}).red() + 100);
    }
};

WADWRIGHT_TEST(Editing3dTest);

} // namespace wadwright::test

#include "editing_3d_test.moc"
