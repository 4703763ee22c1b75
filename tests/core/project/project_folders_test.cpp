// These tests cover filter/ folders, and folders that are not a project's root.

#include "core/archive/iwad_search.h"
#include "core/project/open_request.h"
#include "core/texture/texture_catalog.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

namespace wadwright::test {
namespace {

QString folderWith(const QString& name, const QList<ZipItem>& items) {
    for (const ZipItem& item : items)
        writeScratch(name + '/' + item.name, item.contents);
    return scratchPath(name);
}

QByteArray oneRoomWad() {
    MapBuilder room;
    room.box({0, 0}, {64, 64});
    return WadBuilder().addMap(room.map).bytes();
}

} // namespace

class ProjectFoldersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filtersGoFromTheGameToTheIwad() {
        const auto filtersOf = [](Game game, const char* lump) {
            return filtersFor(game, unwrap(Wad::parse("a.wad", WadBuilder().add(lump).bytes())).get()).join(' ');
        };
        QCOMPARE(filtersOf(Game::Doom, "REDTNT2"), "game-doomstrifechex game-doomchex game-doom doom doom.id "
                                                   "doom.id.doom2 doom.id.doom2.tnt doom.doom2 doom.doom2.tnt");
        QCOMPARE(filtersOf(Game::Heretic, "BLASPHEM"), "game-raven game-heretic blasphemer");
        QCOMPARE(filtersFor(Game::Hexen, nullptr).join(' '), "game-raven game-hexen hexen");
    }

    void filteredFilesOfEveryKindAreSeen() {
        const auto flat = [](int index) { return flatBytes([=](int, int) { return index; }); };
        const QList<ZipItem> items{{"flats/a.lmp", flat(1)},
                                   {"Filter/Game-Doom/flats/a.lmp", flat(2)},
                                   {"filter/doom.freedoom/flats/a.lmp", flat(3)},
                                   {"filter/doom.id/flats/a.lmp", flat(4)},
                                   {"filter/game-hexen/flats/b.lmp", flat(5)},
                                   {"filter/doom/textures.txt", "#include \"defs/more.txt\""},
                                   {"filter/game-doom/defs/more.txt", "texture C, 8, 8 { patch A, 0, 0 }"},
                                   {"filter/doom/maps/ours.wad", oneRoomWad()},
                                   {"filter/heretic/maps/theirs.wad", oneRoomWad()},
                                   {"filter/doom/in.wad", WadBuilder().add("INNER", "x").bytes()}};
        const QString iwad = testIwad().add("FREEDOOM", "x").write("filters_iwad.wad");
        for (const QString& path : {writeScratch("filters.pk3", zipOf(items)), folderWith("filters", items)}) {
            const auto project = unwrap(openProject({{path, iwad}}));
            const Resources& resources = project->textures->catalog().resources();
            QCOMPARE(unwrap(project->textures->picture(TextureKind::Wall, "C")).image.pixelColor(0, 0).red(), 3);
            QVERIFY(resources.findPath("FLATS/A.LMP")->label().ends_with("/filter/doom.freedoom/flats/a.lmp"));
            QVERIFY(!resources.find(LumpNamespace::Flats, "B") && !resources.findPath("FILTER/GAME-HEXEN/FLATS/B.LMP"));
            QVERIFY(resources.find(LumpNamespace::Global, "INNER"));
            QCOMPARE(project->maps.size(), 1U);
            QCOMPARE(project->maps.front().name, "OURS");
        }
    }

    void aStandaloneGameNamesItsOwnFilters() {
        const auto project =
            unwrap(openProject({{folderWith("standalone", {{"iwadinfo.txt", "IWad { Autoname = \"Moon.Base\" }"},
                                                           {"maps/first.wad", oneRoomWad()},
                                                           {"filter/moon/maps/ours.wad", oneRoomWad()},
                                                           {"filter/doom/maps/theirs.wad", oneRoomWad()}})}}));
        QVERIFY(project->maps.size() == 2 && project->findMap("OURS"));
    }

    void aFolderWithNothingUsableNamesASubfolder() {
        const QString repository = folderWith("repository", {{"README.md", "x"},
                                                             {"art/textures/a.png", "x"},
                                                             {"art/textures/b.png", "x"},
                                                             {"src/mod/maps/map01.wad", oneRoomWad()},
                                                             {"src/mod/models/chair.obj", "x"}});
        const char* advice = "repository: this folder has no maps, resources or definitions where engines look for "
                             "them; try its subfolder src/mod";
        VERIFY_ERROR(openProject({{repository}}), advice);
        VERIFY_ERROR(openRequestFor(nullptr, "", {repository}, {}), advice);
        const auto project = unwrap(openProject({{testIwad().write("folders_iwad.wad"), repository}}));
        QVERIFY(project->warnings.at(0).ends_with(advice));
        QVERIFY(
            openProject({{folderWith("notes", {{"notes/a.txt", "x"}})}}).error().message.ends_with("look for them"));
    }

    void aFolderOfModelsWithDefinitionsIsAResource() {
        const QString props = folderWith(
            "props",
            {{"MODELDEF.txt", "// None."}, {"TEXTURES.txt", "texture PROP, 8, 8 {}"}, {"models/chair.obj", "x"}});
        const auto project = unwrap(openProject({{testIwad().write("folders_iwad.wad"), props}}));
        QVERIFY(project->textures->contains(TextureKind::Wall, "PROP"));
        QCOMPARE(project->packs.size(), 1U);
    }
};

WADWRIGHT_TEST(ProjectFoldersTest);

} // namespace wadwright::test

#include "project_folders_test.moc"
