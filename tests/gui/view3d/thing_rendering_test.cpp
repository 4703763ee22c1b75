// These tests cover whether things are drawn as sprites or stand-ins in each workspace, and how a view handles a failed
// frame.

#include "tests/gui/form_helpers.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"
#include "views/map2d/layers/map2d_layers.h"
#include "views/render/gpu_objects.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QSignalSpy>

namespace wadwright::test {
namespace {

constexpr ThingId facingImp{1};
constexpr ThingId sideBarrel{2};
constexpr int impIndex = 250;

/// Writes a fully lit map in which an imp with a single-colour sprite faces the player.
QString spriteWad() {
    DoorMap rooms;
    rooms.builder.map.sectors[rooms.west].light = 255;
    rooms.builder.thing(3001, {160, 64}, 180);
    rooms.builder.thing(2035, {200, 110});
    WadBuilder wad = testIwad().addMap(rooms.builder.map);
    wad.add("S_START").add("TROOA0", patchBytes(40, 56, [](int, int) { return impIndex; }, {20, 56})).add("S_END");
    return wad.write("sprites.wad");
}

bool showsImpSprite(Editor& editor) {
    const QColor shown = grabScreen(editor.view3d()).pixelColor(editor.pixelOf({160, 64, 30}));
    const QColor own = paletteColour(impIndex);
    return std::abs(shown.red() - own.red()) < 10 && std::abs(shown.blue() - own.blue()) < 10 && shown.green() < 10;
}

/// This view fails its first `failures` frames.
class FlakyView final : public RhiView {
public:
    FlakyView(MapSession& session, GraphicsApi api, int failures)
        : RhiView(session, api, nullptr), m_failures(failures) {}

protected:
    void createRenderer() override {}
    void dragged(QPointF /*by*/) override {}
    void draw(QRhiCommandBuffer& commands, const Scene& /*scene*/) override {
        if (m_failures-- > 0)
            throw GpuFailure("no memory");
        commands.beginPass(renderTarget(), Qt::green, {1, 0});
        commands.endPass();
    }

private:
    int m_failures;
};

} // namespace

class ThingRenderingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }
    void cleanup() { clearUserFiles(); }

    void designShowsSpritesAndInspectShowsStandIns() {
        Editor editor({spriteWad()}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        const auto& box = editor.child<QCheckBox>("view.standIns");
        QVERIFY(showsImpSprite(editor) && !box.isVisible());
        Map2dLayers layers(editor.view2d().editor());
        const Map2dFrame frame = layers.update({}, {640, 480});
        int sprites = 0;
        for (const Map2dBuffer* layer : frame.cached)
            for (const Map2dBuffer::Batch& batch : layer->batches())
                sprites += batch.picture.isNull() ? 0 : 1;
        QCOMPARE(sprites, 3);

        setFloor(editor, -8);
        selectElements(editor, {.things = {facingImp}});
        const Scene* scene = &editor.scene();
        const Camera camera = editor.window.session().view().camera();
        const SharedSelection selection = editor.window.session().selection();
        editor.chooseMenuItem("workspace.inspect");
        QVERIFY(editor.scene().actorOf(facingImp) && editor.scene().actorOf(sideBarrel));
        QVERIFY(!showsImpSprite(editor) && box.isVisible() && box.isChecked());
        editor.chooseMenuItem("spawn.wave");
        editor.chooseMenuItem("workspace.design");
        QVERIFY(editor.scene().actors().livingEnemies().empty() && !box.isVisible());
        QVERIFY(&editor.scene() == scene && editor.window.session().view().camera() == camera);
        QVERIFY(editor.window.session().selection() == selection);
        QCOMPARE(documentOf(editor).stepCount(), 1U);
    }

    void theStandInOptionIsRemembered() {
        {
            Editor editor({spriteWad()}, GraphicsApi::OpenGl, {}, true);
            QVERIFY(editor.scene().actorOf(facingImp));
            editor.click("view.standIns");
            QVERIFY(showsImpSprite(editor) && !editor.child<QAction>("instances.standIns").isChecked());
            QVERIFY(editor.window.close());
        }
        Editor editor({spriteWad()}, GraphicsApi::OpenGl, {}, true);
        QVERIFY(showsImpSprite(editor));
        editor.chooseMenuItem("instances.standIns");
        QVERIFY(editor.scene().actorOf(facingImp) && editor.child<QCheckBox>("view.standIns").isChecked());
    }

    void designSpawnsAndKillsOnlyWhileSimulating() {
        Editor editor({demoWad}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        const auto living = [&] { return editor.scene().actors().livingEnemies().size(); };
        const std::size_t before = living();
        const std::uint64_t revision = editor.scene().actors().revision();
        QCOMPARE_GT(before, 0U);
        const QPoint floor(editor.view3d().width() / 2, editor.view3d().height() - 8);
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_K})
            for (const Qt::KeyboardModifiers held : {Qt::KeyboardModifiers(), Qt::KeyboardModifiers(Qt::ShiftModifier),
                                                     Qt::ControlModifier | Qt::ShiftModifier})
                editor.press(key, held);
        click(editor.view3d(), floor, Qt::LeftButton, Qt::ControlModifier);
        editor.press(Qt::Key_X);
        click(editor.view3d(), floor);
        QCOMPARE(editor.scene().actors().revision(), revision);

        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_N);
        QCOMPARE(living(), before + 12);
        click(editor.view3d(), floor);
        QVERIFY(living() != before + 12);
        QVERIFY(!editor.child<QCheckBox>("view.standIns").isVisible());
    }

    void simulatingInDesignBringsTheStandIns() {
        Editor editor({spriteWad()}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        editor.press(Qt::Key_F5);
        QVERIFY(editor.scene().actorOf(facingImp) && editor.child<QCheckBox>("view.standIns").isVisible());
        editor.press(Qt::Key_F5);
        editor.waitUntilIdle();
        QVERIFY(showsImpSprite(editor) && !editor.child<QAction>("spawn.wave").isEnabled());
    }

    void anotherGameDropsTheOldGamesStandIns() {
        Editor editor({spriteWad()});
        for (const auto& [title, game] : {std::pair("Heretic", Game::Heretic), {"Doom and Doom II", Game::Doom}}) {
            editor.chooseMenuItem("file.game");
            auto& games = editor.child<QComboBox>("game.game");
            games.setCurrentText(title);
            qobject_cast<QDialog*>(games.window())->accept();
            QTRY_VERIFY_WITH_TIMEOUT(editor.scene().project()->tables.game == game, 30'000);
            // The Models dock passes its packs to the level after a delay.
            QTest::qWait(400);
            editor.waitUntilIdle();
            QCOMPARE(editor.scene().actorOf(sideBarrel).has_value(), game == Game::Doom);
        }
    }

    void aFailedFrameIsReportedOnceAndDrawnAgain() {
        for (const GraphicsApi api : {GraphicsApi::OpenGl, GraphicsApi::Vulkan}) {
            MapSession session;
            session.simulation().setPlaying(false);
            session.open(sceneOf(DoorMap().builder.map));
            FlakyView view(session, api, 5);
            const QSignalSpy failures(&view, &RhiView::failed);
            view.show();
            QTRY_VERIFY_WITH_TIMEOUT(view.hasDrawnScene(), 30'000);
            QCOMPARE(failures.size(), 1);
            QCOMPARE(failures.front().front().toString(), "no memory");
        }
    }
};

WADWRIGHT_TEST(ThingRenderingTest);

} // namespace wadwright::test

#include "thing_rendering_test.moc"
