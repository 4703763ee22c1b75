#include "core/project/stand_ins.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {

class StandInsTest : public QObject {
    Q_OBJECT

    static constexpr int doomImp = 3001;
    static constexpr int barrelOrPod = 2035;
    static constexpr int hereticGargoyle = 66;
    static constexpr ThingId first{1}; ///< Thing 0 is the player start.
    static constexpr ThingId second{2};

    static std::unique_ptr<Scene> sceneWith(int one, int other, const QStringList& more = {}, GameChoice choice = {}) {
        DoorMap rooms;
        rooms.builder.thing(one, {200, 64});
        rooms.builder.thing(other, {200, 96});
        WadBuilder wad = testIwad().addMap(rooms.builder.map);
        wad.add("S_START").add("TROOA0", patchBytes(8, 8, [](int, int) { return 9; })).add("S_END");
        return unwrap(
            Scene::open({.files = QStringList{wad.write("stand_ins.wad")} + more, .choice = choice}, Strategy::Merged));
    }

    static std::string pictureOf(const Scene& scene, const SpriteSet& spriteSet) {
        return scene.sprites().materials()[spriteSet.rotations.front().material].name;
    }

private Q_SLOTS:
    void thingsShowTheirSpritesUntilStandInsAreAskedFor() {
        const auto scene = sceneWith(doomImp, barrelOrPod);
        QVERIFY(!scene->actorOf(first) && !scene->actorOf(second));
        QCOMPARE(pictureOf(*scene, *scene->sprites().find(first)->spriteSet), "sprite:TROOA0");
        QVERIFY(scene->setStandIns(true) && !scene->setStandIns(true));
        QVERIFY(scene->actorOf(first) && scene->actorOf(second) && !scene->sprites().find(first));
        QVERIFY(!scene->iconOf(*scene->actors().find(*scene->actorOf(first))));
        QVERIFY(scene->setStandIns(false));
        QVERIFY(scene->actors().livingEnemies().empty() && scene->sprites().find(first));
    }

    void theModelOfAnOpenedPackAlwaysShowsAndHasAnIcon() {
        writeScratch("own_pack/board.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        writeScratch(
            "own_pack/pack.json",
            R"({"format": "wadwright-pack", "version": 1, "models": [{"file": "board.obj", "things": [3001]}]})");
        const auto scene = sceneWith(doomImp, barrelOrPod, {scratchPath("own_pack")});
        for (const bool standIns : {false, true}) {
            scene->setStandIns(standIns);
            const Actor& actor = *scene->actors().find(scene->actorOf(first).value());
            QCOMPARE(scene->models()[actor.model].name, "board");
            QCOMPARE(pictureOf(*scene, *scene->iconOf(actor)), "sprite:TROOA0");
            QCOMPARE(scene->actorOf(second).has_value(), standIns);
        }
    }

    void theDemoLevelKeepsItsModels() {
        for (const QStringList& files : {QStringList(), QStringList{demoWad}}) {
            const auto scene = unwrap(Scene::open({files}, Strategy::Merged));
            QVERIFY(!scene->setStandIns(false));
            QVERIFY(!scene->actors().livingEnemies().empty());
        }
    }

    void anotherGamesMonstersGetStandInsAndItsPropsDoNot() {
        const auto heretic = sceneWith(hereticGargoyle, barrelOrPod, {}, {Game::Heretic});
        heretic->setStandIns(true);
        QVERIFY(heretic->actorOf(first) && !heretic->actorOf(second));
        const Project& opened = *heretic->project();
        const auto doom = sceneWith(doomImp, barrelOrPod);
        QVERIFY(!withPacks(opened, packsToKeep(*doom->project(), opened))->models.modelFor(barrelOrPod));
    }

    void aSceneDrawsWithTheTexturesOfItsTarget() {
        const QString lists = WadBuilder().addTextures({{"OWN", {8, 8}, {{"PWALL"}}}}).write("own_list.wad");
        const auto warningsFor = [&](std::optional<Port> port) {
            return sceneWith(doomImp, doomImp, {lists}, {.port = port})->warnings();
        };
        QVERIFY(warningsFor(Port::ZDoom).empty());
        for (const auto port : {std::optional<Port>(), std::optional(Port::Mbf21)})
            QVERIFY(
                warningsFor(port).at(0).ends_with("its target port does not. They are drawn as placeholders: WALL"));
    }
};

WADWRIGHT_TEST(StandInsTest);

} // namespace wadwright::test

#include "stand_ins_test.moc"
