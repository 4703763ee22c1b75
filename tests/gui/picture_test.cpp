// What things are drawn as in each workspace, and what a view does about a frame that fails.

#include "tests/gui/forms.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"
#include "views/render/gpu_objects.h"
#include "views/viewport/plan_things.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QSignalSpy>

namespace wadwright::test {
namespace {

constexpr ThingId facingImp{1};
constexpr ThingId sideBarrel{2};
constexpr int impIndex = 250;

/// An imp with a sprite of one colour faces the player, in full light.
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
    const QColor shown = onScreen(editor.view3d()).pixelColor(editor.pixelOf({160, 64, 30}));
    const QColor own = paletteColour(impIndex);
    return std::abs(shown.red() - own.red()) < 10 && std::abs(shown.blue() - own.blue()) < 10 && shown.green() < 10;
}

/// Fails as many frames as it is told to.
class FlakyView final : public RhiView {
public:
    FlakyView(LiveScene& live, GraphicsApi api, int failures) : RhiView(live, api, nullptr), m_failures(failures) {}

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

class PictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetUserFiles(); }
    void cleanup() { forgetUserFiles(); }

    void designShowsSpritesAndInspectShowsStandIns() {
        Editor editor({spriteWad()}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        const auto& box = editor.part<QCheckBox>("view.standIns");
        QVERIFY(showsImpSprite(editor) && !box.isVisible());
        QCOMPARE(drawThings(editor.scene(), true, 0).icons.pictures.size(), 3U);

        setFloor(editor, -8);
        selectElements(editor, {.things = {facingImp}});
        const Scene* scene = &editor.scene();
        const Camera camera = editor.window.live().camera();
        const SharedSelection selection = editor.window.live().selection();
        editor.choose("workspace.inspect");
        QVERIFY(editor.scene().actorOf(facingImp) && editor.scene().actorOf(sideBarrel));
        QVERIFY(!showsImpSprite(editor) && box.isVisible() && box.isChecked());
        editor.choose("spawn.wave");
        editor.choose("workspace.design");
        QVERIFY(editor.scene().population().livingEnemies().empty() && !box.isVisible());
        QVERIFY(&editor.scene() == scene && editor.window.live().camera() == camera);
        QVERIFY(editor.window.live().selection() == selection);
        QCOMPARE(documentOf(editor).stepCount(), 1U);
    }

    void theSwitchIsRemembered() {
        {
            Editor editor({spriteWad()}, GraphicsApi::OpenGl, {}, true);
            QVERIFY(editor.scene().actorOf(facingImp));
            editor.click("view.standIns");
            QVERIFY(showsImpSprite(editor) && !editor.part<QAction>("instances.standIns").isChecked());
            QVERIFY(editor.window.close());
        }
        Editor editor({spriteWad()}, GraphicsApi::OpenGl, {}, true);
        QVERIFY(showsImpSprite(editor));
        editor.choose("instances.standIns");
        QVERIFY(editor.scene().actorOf(facingImp) && editor.part<QCheckBox>("view.standIns").isChecked());
    }

    void designSpawnsAndKillsOnlyWhileSimulating() {
        Editor editor({demoWad}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        const auto living = [&] { return editor.scene().population().livingEnemies().size(); };
        const std::size_t before = living();
        const std::uint64_t revision = editor.scene().population().revision();
        QCOMPARE_GT(before, 0U);
        const QPoint floor(editor.view3d().width() / 2, editor.view3d().height() - 8);
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_K})
            for (const Qt::KeyboardModifiers held : {Qt::KeyboardModifiers(), Qt::KeyboardModifiers(Qt::ShiftModifier),
                                                     Qt::ControlModifier | Qt::ShiftModifier})
                editor.press(key, held);
        click(editor.view3d(), floor, Qt::LeftButton, Qt::ControlModifier);
        editor.press(Qt::Key_X);
        click(editor.view3d(), floor);
        QCOMPARE(editor.scene().population().revision(), revision);

        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_N);
        QCOMPARE(living(), before + 12);
        click(editor.view3d(), floor);
        QVERIFY(living() != before + 12);
        QVERIFY(!editor.part<QCheckBox>("view.standIns").isVisible());
    }

    void simulatingInDesignBringsTheStandIns() {
        Editor editor({spriteWad()}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        editor.press(Qt::Key_F5);
        QVERIFY(editor.scene().actorOf(facingImp) && editor.part<QCheckBox>("view.standIns").isVisible());
        editor.press(Qt::Key_F5);
        editor.settle();
        QVERIFY(showsImpSprite(editor) && !editor.part<QAction>("spawn.wave").isEnabled());
    }

    void anotherGameDropsTheOldGamesStandIns() {
        Editor editor({spriteWad()});
        for (const auto& [title, game] : {std::pair("Heretic", Game::Heretic), {"Doom and Doom II", Game::Doom}}) {
            editor.choose("file.game");
            auto& games = editor.part<QComboBox>("game.game");
            games.setCurrentText(title);
            qobject_cast<QDialog*>(games.window())->accept();
            QTRY_VERIFY_WITH_TIMEOUT(editor.scene().project()->tables.game == game, 30'000);
            // The Models dock gives the level its packs after a pause.
            QTest::qWait(400);
            editor.settle();
            QCOMPARE(editor.scene().actorOf(sideBarrel).has_value(), game == Game::Doom);
        }
    }

    void aFailedFrameIsReportedOnceAndDrawnAgain() {
        for (const GraphicsApi api : {GraphicsApi::OpenGl, GraphicsApi::Vulkan}) {
            LiveScene live;
            live.setPlaying(false);
            live.setScene(sceneOf(DoorMap().builder.map));
            FlakyView view(live, api, 5);
            const QSignalSpy failures(&view, &RhiView::failed);
            view.show();
            QTRY_VERIFY_WITH_TIMEOUT(view.hasDrawnScene(), 30'000);
            QCOMPARE(failures.size(), 1);
            QCOMPARE(failures.front().front().toString(), "no memory");
        }
    }
};

WADWRIGHT_TEST(PictureTest);

} // namespace wadwright::test

#include "picture_test.moc"
