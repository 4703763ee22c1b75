#include "core/map/things.h"
#include "core/project/open_request.h"
#include "core/scene/camera/start_camera.h"
#include "tests/support/enemy_models.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QFileInfo>

namespace wadwright::test {
namespace {

Map named(const std::string& name) {
    Map map = DoorMap().builder.map;
    map.name = name;
    return map;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        m_second = testIwad().addMap(named("MAP01")).addMap(named("MAP02")).write("games/doom2.wad");
        m_first = testIwad().addMap(named("E1M1")).write("games/doom.wad");
        m_folders = {QFileInfo(m_first).path()};
    }

    void aMapComesFromTheLastFileThatHasIt() {
        const QString mine = WadBuilder().addMap(named("MAP02")).write("mine.wad");
        const auto project = unwrap(openProject({{m_second, mine, WadBuilder().add("X", "x").write("art.wad")}}));
        QCOMPARE(project->maps.size(), 2U);
        QCOMPARE(unwrap(project->findMap("")).wad->path(), mine);
        QCOMPARE(unwrap(project->findMap("map01")).wad->path(), m_second);
        VERIFY_ERROR(project->findMap("MAP09"), "there is no map MAP09; it has MAP02, MAP01");
    }

    void aLonePwadFindsAMatchingIwad() {
        QCOMPARE(unwrap(openProject({{WadBuilder().addMap(named("E2M2")).write("a.wad")}, "", m_folders}))->iwad,
                 m_first);
        QCOMPARE(unwrap(openProject({{WadBuilder().addMap(named("DUST")).write("b.wad")}, "", m_folders}))->iwad,
                 m_second);
    }

    void withoutAnIwadItOpensWithPlaceholdersAndSaysWhatToDo() {
        const auto scene =
            unwrap(Scene::open({{WadBuilder().addMap(named("DUST")).write("b.wad")}}, Strategy::Texture));
        QVERIFY(scene->project()->warnings.at(0).contains("DOOMWADDIR"));
        QCOMPARE(scene->level().batcher().batches().size(), 4U);
    }

    void withNothingAtAllItOpensTheDemoLevel() {
        const auto scene = unwrap(Scene::open({}, Strategy::Merged));
        QCOMPARE(scene->project()->maps.at(0).wad->path(), demoWad);
        QVERIFY(scene->project()->warnings.empty() && scene->warnings().empty());
        QVERIFY(scene->level().geometry().nonPortalSectors().empty());
        QCOMPARE(scene->models().size(), 7U);
        QCOMPARE(enemiesOf(*scene).size(), 3U);
        for (const ModelId enemy : enemiesOf(*scene))
            QCOMPARE(scene->models()[enemy].model->clips.size(), clipRoleCount);
        for (const auto& [number, type] : scene->project()->tables.things)
            QVERIFY2(type.category != ThingCategory::Monster || type.ports.first() > Port::Mbf21 ||
                         scene->models().modelFor(number),
                     type.name.c_str());
    }

    void unknownTexturesAreReported() {
        MapBuilder builder;
        builder.box({0, 0}, {64, 64}, {.wallTexture = "nosuch"});
        QVERIFY(sceneOf(builder.map)->warnings().at(0).ends_with("placeholders: NOSUCH"));
    }

    void aChosenIwadIsUsedOnlyForItsOwnGame() {
        const QString heretic = testIwad().add("M_HTIC").addMap(named("E1M1")).write("elsewhere/mine.wad");
        const QString pwad = WadBuilder().addMap(named("MAP01")).write("over.wad");
        const auto iwadFor = [&](Game game) {
            return unwrap(openProject(
                              {.files = {pwad}, .iwadFolders = QStringList{heretic} + m_folders, .choice = {game}}))
                ->iwad;
        };
        QCOMPARE(iwadFor(Game::Heretic), heretic);
        QCOMPARE(iwadFor(Game::Doom), m_second);
    }

    void aLoneMapMarkedAsAnIwadOpensOverTheGame() {
        const auto open = unwrap(openProject({{m_second}}));
        const QString marked = WadBuilder{.magic = "IWAD"}.addMap(named("MAP05")).write("marked.wad");
        QCOMPARE(unwrap(openRequestFor(open.get(), "MAP01", {marked}, {})).files, (QStringList{m_second, marked}));
    }

    void inHereticDemoModelsApplyOnlyToAssignedTypes() {
        constexpr int pod = 2035; // In Doom, this type is the barrel.
        const auto project = unwrap(openProject({.files = {m_first}, .choice = {Game::Heretic}}));
        OpenPack pack = project->packs.front();
        PackModel barrel = *std::ranges::find(pack.saved->models, "barrel", &PackModel::name);
        QVERIFY(barrel.things.empty() && !project->models.modelFor(pod));
        barrel.things = {pod};
        pack.set(barrel);
        QVERIFY(withPacks(*project, {pack})->models.modelFor(pod));
    }

    void secondaryHubStartsAreNotThePlayerStart() {
        Map map = named("MAP01");
        map.things = {};
        const auto start = [&](int arrival) { return map.things.add({.type = playerOneStart, .args = {arrival}}); };
        const ThingId arriving = start(1);
        QCOMPARE(playerStartOf(map), arriving);
        start(0);
        const ThingId last = start(0);
        start(2);
        QCOMPARE(playerStartOf(map), last);
    }

    void emptyAndNearlyEmptyMapsOpen() {
        MapBuilder builder;
        QCOMPARE(sceneOf(builder.map)->level().batcher().surfaceCount(), 0U);
        builder.thing(3001, {900, 900});
        QCOMPARE(startCameraOf(*sceneOf(builder.map)).position, glm::vec3(900, 772, 41));
        builder.box({0, 0}, {64, 64}, {.floor = 100, .ceiling = 200});
        QCOMPARE(startCameraOf(*sceneOf(builder.map)).position.z, 141.0F);
    }

    void aRandomlyDamagedFileOpensOrIsNamedInTheError() {
        DoorMap rooms;
        rooms.builder.thing(2012, {100, 100});
        const WadBuilder whole = testIwad().addMap(rooms.builder.map);
        std::mt19937 random(5);
        int opened = 0;
        constexpr int runs = 150;
        for (int run = 0; run < runs; ++run) {
            WadBuilder wad = whole;
            for (int hit = 0; hit < 25; ++hit) {
                // Half of the damage goes to the map's lumps, which come last.
                QByteArray& lump =
                    (wad.lumps.rbegin() + static_cast<int>(random() % (hit % 2 == 0 ? 5 : wad.lumps.size())))->second;
                if (!lump.isEmpty())
                    lump[static_cast<qsizetype>(random() % 400) % lump.size()] =
                        static_cast<char>(random() % 3 == 0 ? random() % 4 : random());
            }
            QByteArray bytes = wad.bytes();
            bytes[bytes.size() - 1 - static_cast<qsizetype>(random() % 300)] = static_cast<char>(random());
            const auto scene = Scene::open({{writeScratch("damaged.wad", bytes)}}, Strategy::Merged);
            if (!scene) {
                VERIFY_ERROR(scene, "damaged.wad: ");
                continue;
            }
            ++opened;
            for (const LinedefId line : (*scene)->map().linedefs.ids())
                (*scene)->trigger(line);
            (*scene)->advance(20);
            VERIFY_OK((*scene)->level().batcher().check());
        }
        QVERIFY(opened > runs / 4 && opened < runs);
    }

    void openingOverAProjectReplacesMapsAndAddsResources() {
        const QString mine = WadBuilder().addMap(named("MAP02")).write("mine.wad");
        const QString other = WadBuilder().addMap(named("MAP03")).write("other.wad");
        const QString episode = WadBuilder().addMap(named("E1M2")).write("episode.wad");
        const QString art = WadBuilder().add("X", "x").write("art.wad");
        const QString pack = writeScratch("thing.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        const auto project = unwrap(openProject({{m_second, mine, pack}}));
        const auto over = [&](const QStringList& files) {
            return unwrap(openRequestFor(project.get(), "MAP02", files, {}));
        };
        QCOMPARE(over({art}).files, (QStringList{m_second, mine, pack, art}));
        QCOMPARE(over({art}).map, "MAP02");
        QCOMPARE(over({other}).files, (QStringList{m_second, pack, other}));
        QCOMPARE(over({other}).map, "");
        QCOMPARE(over({episode}).files, (QStringList{pack, episode}));
        QCOMPARE(over({episode, m_first}).files, (QStringList{pack, m_first, episode}));
    }

private:
    QString m_first;
    QString m_second;
    QStringList m_folders;
};

WADWRIGHT_TEST(ProjectTest);

} // namespace wadwright::test

#include "project_test.moc"
