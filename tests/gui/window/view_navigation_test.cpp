#include "tests/gui/editor.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/map2d/map2d_overlay.h"

#include <QListWidget>

namespace wadwright::test {
namespace {

int distinctColours(const QImage& picture) {
    std::set<QRgb> colours;
    for (int y = 0; y < picture.height(); y += 2)
        for (int x = 0; x < picture.width(); x += 2)
            colours.insert(picture.pixel(x, y));
    return static_cast<int>(colours.size());
}

QString doorWad() {
    return testIwad().addMap(DoorMap().builder.map).write("door.wad");
}

} // namespace

class ViewNavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPannedViewMatchesAFullRedraw() {
        for (const GraphicsApi api : {GraphicsApi::OpenGl, GraphicsApi::Vulkan}) {
            const Editor editor({doorWad()}, api);
            View2d& view = editor.view2d();
            const auto withMargin = [&] {
                view.panBy({0, 1});
                std::ignore = view.grabFramebuffer();
            };
            withMargin();
            withMargin();
            view.panBy({37, -23});
            const QImage panned = view.grabFramebuffer();
            view.zoomBy(2);
            std::ignore = view.grabFramebuffer();
            view.zoomBy(0.5);
            const QImage fresh = view.grabFramebuffer();
            int differing = 0;
            for (int y = 0; y < fresh.height(); ++y)
                for (int x = 0; x < fresh.width(); ++x)
                    differing += std::abs(qGray(fresh.pixel(x, y)) - qGray(panned.pixel(x, y))) > 8 ? 1 : 0;
            QCOMPARE_LT(differing, 20);
            view.panBy({0, 3});
            QVERIFY(view.grabFramebuffer() != fresh);
        }
    }

    void showsFreedoomInBothViews_data() {
        QTest::addColumn<GraphicsApi>("api");
        QTest::newRow("opengl") << GraphicsApi::OpenGl;
        QTest::newRow("vulkan") << GraphicsApi::Vulkan;
    }

    void showsFreedoomInBothViews() {
        QFETCH(const GraphicsApi, api);
        Editor editor({freedoomIwad("freedoom2")}, api);
        QVERIFY(editor.window.windowTitle().startsWith("MAP01"));
        QCOMPARE(editor.view3d().api(), api == GraphicsApi::OpenGl ? QRhiWidget::Api::OpenGL : QRhiWidget::Api::Vulkan);
        QCOMPARE(editor.notice(), "");
        const QImage first = grabScreen(editor.view3d());
        QCOMPARE_GT(distinctColours(first), 500);
        QCOMPARE(countPixels(first, voidColour), 0);
        QCOMPARE_GT(countPixels(grabScreen(editor.view2d()), map2dEnemyColour), 20);

        QListWidget& maps = editor.child<QListWidget>("maps");
        QTest::mouseClick(maps.viewport(), Qt::LeftButton, {},
                          maps.visualItemRect(maps.findItems("MAP12  ", Qt::MatchContains).at(0)).center());
        editor.waitUntilIdle();
        QCOMPARE(editor.scene().map().name, "MAP12");
        QVERIFY(grabScreen(editor.view3d()) != first);
        pressKeyIn(maps, Qt::Key_Down);
        editor.waitUntilIdle();
        QCOMPARE(editor.scene().map().name, "MAP13");
        QTest::mouseMove(editor.window.windowHandle(), editor.view2d().mapTo(&editor.window, QPoint(9, 9)));
        QTest::mouseMove(editor.window.windowHandle(), editor.view3d().mapTo(&editor.window, QPoint(9, 9)));
        QVERIFY(editor.view3d().hasFocus());
    }

    void bothViewsAreTheRightWayUp_data() { showsFreedoomInBothViews_data(); }

    void bothViewsAreTheRightWayUp() {
        QFETCH(const GraphicsApi, api);
        DoorMap rooms;
        rooms.builder.thing(3001, {450, 110}, 90);
        Editor editor({testIwad().addMap(rooms.builder.map).write("up.wad")}, api);
        const QImage view = grabScreen(editor.view3d());
        QCOMPARE(view.pixelColor(editor.pixelOf({200, 64, 0})), paletteColour(floorIndex));
        QCOMPARE(view.pixelColor(editor.pixelOf({230, 64, 128})), paletteColour(ceilingIndex));
        const QImage plan = grabScreen(editor.view2d());
        const QPoint enemy = editor.view2d().fromMap({450, 102}).toPoint();
        QVERIFY(enemy.x() > plan.width() / 2 && enemy.y() < plan.height() / 2);
        QCOMPARE(plan.pixelColor(enemy), map2dEnemyColour);

        // Both the floors and the outlines move with a pan.
        const QPoint floor = editor.view2d().fromMap({350, 20}).toPoint();
        drag(editor.view2d(), {100, 50}, {70, 170}, Qt::MiddleButton);
        const QImage panned = grabScreen(editor.view2d());
        for (const QPoint point : {enemy, floor})
            QCOMPARE(panned.pixelColor(point + QPoint(-30, 120)), plan.pixelColor(point));
    }

    void the2dViewPansZoomsAndFits() {
        Editor editor({doorWad()});
        View2d& view = editor.view2d();
        const Map2dCamera fitted = view.camera();
        const QImage before = grabScreen(view);
        const glm::dvec2 grabbed = view.toMap({100, 100});
        drag(view, {100, 100}, {160, 130}, Qt::MiddleButton);
        QCOMPARE_LT(glm::distance(view.toMap({160, 130}), grabbed), 1e-6);
        turnWheel(view, {160, 130}, 2);
        QCOMPARE(view.camera().scale, fitted.scale * 1.25 * 1.25);
        QCOMPARE_LT(glm::distance(view.toMap({160, 130}), grabbed), 1e-6);
        QVERIFY(grabScreen(view) != before);
        editor.press(Qt::Key_Home);
        QCOMPARE(view.camera().scale, fitted.scale);
        QCOMPARE(grabScreen(view), before);

        QTest::mouseDClick(&view, Qt::LeftButton, {}, view.fromMap({400, 64}).toPoint());
        QCOMPARE_LT(glm::distance(editor.window.session().view().camera().position, glm::vec3(400, 64, 41)), 2.0F);
    }

    void the3dViewFliesWithKeysAndMouse() {
        Editor editor({doorWad()});
        const Camera& camera = editor.window.session().view().camera();
        const auto hold = [&](Qt::Key key, const auto& until) {
            QTest::keyPress(editor.window.windowHandle(), key);
            const bool reached = QTest::qWaitFor(until);
            QTest::keyRelease(editor.window.windowHandle(), key);
            return reached;
        };
        QVERIFY(hold(Qt::Key_W, [&] { return camera.position.x > 80; }));
        QCOMPARE(camera.position.y, 64.0F);
        QVERIFY(hold(Qt::Key_A, [&] { return camera.position.y > 70; }));
        QVERIFY(hold(Qt::Key_Space, [&] { return camera.position.z > 50; }));
        const Camera stopped = camera;
        QTest::qWait(100);
        QVERIFY(camera == stopped);

        editor.press(Qt::Key_Home, Qt::ControlModifier);
        drag(editor.view3d(), {200, 50}, {160, 370}, Qt::RightButton);
        QCOMPARE(glm::vec2(camera.yaw, camera.pitch), glm::vec2(10, -80));
        // The floor is tinted while the pointer is on it.
        QTest::mouseMove(editor.window.windowHandle(), {2, 2});
        const QImage down = grabScreen(editor.view3d());
        QCOMPARE(down.pixelColor(down.rect().center()), paletteColour(floorIndex));
        drag(editor.view3d(), {200, 200}, {240, 200});
        QCOMPARE(camera.yaw, 0.0F);
        QCOMPARE(editor.scene().actors().livingEnemies().size(), 0U);
    }

    void useOpensADoorAndOnlyVerticesAreWritten() {
        Editor editor({doorWad()});
        const QPoint door = editor.pixelOf({256, 64, 20});
        QCOMPARE(grabScreen(editor.view3d()).pixelColor(door), paletteColour(wallIndex));
        QTest::mouseMove(editor.window.windowHandle(), editor.view3d().mapTo(&editor.window, door));
        QTRY_VERIFY(editor.text("status.text").contains("E: use linedef"));
        editor.press(Qt::Key_E);
        QTRY_VERIFY(editor.scene().map().sectors[{1}].ceilingHeight > 30);
        editor.press(Qt::Key_P);
        QCOMPARE_NE(grabScreen(editor.view3d()).pixelColor(door), paletteColour(wallIndex));
        QVERIFY(!editor.text("vertices.written").endsWith("uploaded 0 B"));
        QVERIFY(editor.text("indices.written").endsWith("uploaded 0 B"));

        editor.press(Qt::Key_R, Qt::ControlModifier);
        editor.waitUntilIdle();
        QCOMPARE(grabScreen(editor.view3d()).pixelColor(door), paletteColour(wallIndex));
    }

    void aCommandTriggersTheSelectedLine() {
        Editor editor({doorWad()});
        editor.chooseMenuItem("level.trigger");
        QVERIFY(editor.text("status.text").startsWith("Click a line"));
        QTest::mouseClick(&editor.view2d(), Qt::LeftButton, {}, editor.view2d().fromMap({254, 64}).toPoint());
        QVERIFY(editor.window.session().selectedLine() == DoorMap().doorLine);
        QCOMPARE_GT(countPixels(grabScreen(editor.view2d()), map2dSelectionColour), 50);
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(editor.scene().map().sectors[{1}].ceilingHeight > 0);
    }
};

WADWRIGHT_TEST(ViewNavigationTest);

} // namespace wadwright::test

#include "view_navigation_test.moc"
