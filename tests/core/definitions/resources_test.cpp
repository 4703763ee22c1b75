#include "core/archive/resource_changes.h"
#include "core/archive/resources.h"
#include "core/definitions/mapinfo.h"
#include "core/texture/material_library.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

#include <QBuffer>
#include <QFileInfo>

namespace wadwright::test {
namespace {

using enum TextureKind;
using Names = std::vector<std::string>;

QByteArray encoded(QSize size, QColor colour, const char* format = "png") {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    QBuffer file;
    if (!image.save(&file, format))
        throw std::runtime_error(std::string("cannot write ") + format);
    return file.data();
}

QByteArray png(int red, QSize size = {8, 8}) {
    return encoded(size, QColor(red, 0, 0));
}

std::shared_ptr<const TextureSet> setOf(const QStringList& paths) {
    Resources resources;
    resources.add(unwrap(Wad::parse("base.wad", testIwad().bytes())));
    for (const QString& path : paths)
        resources.add(unwrap(Container::open(path)));
    return std::make_shared<TextureSet>(std::move(resources), std::vector<AnimationRule>());
}

std::shared_ptr<const TextureSet> zipped(const QList<ZipItem>& items) {
    return setOf({writeScratch("mod.pk3", zipOf(items))});
}

int redOf(const TextureSet& set, TextureKind kind, const std::string& name, QPoint at = {}) {
    return unwrap(set.picture(kind, name)).image.pixelColor(at).red();
}

} // namespace

class ResourcesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void archivesAndFoldersAreReadAsEnginesReadThem() {
        const QList<ZipItem> items{
            {"Textures/brick/Red.PNG", png(1)},
            {"textures/a_very_long_name.png", png(2)},
            {"textures/floor.png", png(3)},
            {"FLATS/raw.lmp", flatBytes([](int, int) { return 4; })},
            {"flats/photo.jpg", encoded({16, 16}, QColor(128, 128, 128), "jpeg")},
            {"patches/pwall.png", png(5, {64, 128})},
            {"sprites/vile^1.png", png(6)},
            {"graphics/sign.png", png(7)},
            {"hires/rows.png", png(8, {128, 288})},
            {"elsewhere/stray.png", png(9)},
            {"textures/inner.png", png(10)},
            {"inner.WAD", WadBuilder().add("TX_START").add("INNER", png(11)).add("TX_END").bytes()}};
        for (const ZipItem& item : items)
            writeScratch("unpacked/" + item.name, item.contents);
        for (const auto& set : {zipped(items), setOf({scratchPath("unpacked")})}) {
            QVERIFY(set->warnings().empty());
            QCOMPARE((std::array{redOf(*set, Wall, "RED"), redOf(*set, Flat, "TEXTURES/A_VERY_LONG_NAME.PNG"),
                                 redOf(*set, Wall, "A_VERY_L"), redOf(*set, Flat, "FLOOR"), redOf(*set, Flat, "RAW"),
                                 redOf(*set, Flat, "PHOTO"), redOf(*set, Wall, "WALL"), redOf(*set, Sprite, "VILE\\1"),
                                 redOf(*set, Wall, "SIGN"), redOf(*set, Wall, "ROWS"),
                                 redOf(*set, Wall, "ELSEWHERE/STRAY.PNG"), redOf(*set, Wall, "INNER")}),
                     (std::array{1, 2, 2, 3, 4, 128, 5, 6, 7, 8, 9, 11}));
            QCOMPARE(unwrap(set->picture(Wall, "ROWS")).scale, glm::vec2(2, 4));
            QVERIFY(!set->contains(Wall, "STRAY"));
            QVERIFY(std::ranges::contains(set->names(Wall), "TEXTURES/A_VERY_LONG_NAME.PNG"));
        }
    }

    void markersMayBeDoubledOrMissing() {
        const QByteArray flat = flatBytes([](int, int) { return 4; });
        const QByteArray tall = patchBytes(4, 200, [](int, int y) { return y; });
        const auto set = setOf({WadBuilder()
                                    .add("NOSTART", flat)
                                    .add("F_END")
                                    .add("SS_START")
                                    .add("TESTA0", png(5))
                                    .add("S_END")
                                    .add("FF_START")
                                    .add("NOEND", flat)
                                    .add("LATE", tall)
                                    .addTextures({{"SMALL", {2, 100}, {{"LATE"}}}})
                                    .add("ANIMDEFS", "flat noend pic noend tics 2 pic floor tics 2")
                                    .write("markers.wad")});
        QCOMPARE((std::array{redOf(*set, Flat, "NOSTART"), redOf(*set, Sprite, "TESTA0"), redOf(*set, Flat, "NOEND"),
                             redOf(*set, Wall, "SMALL", {1, 99})}),
                 (std::array{4, 5, 4, 99}));
        QCOMPARE(unwrap(set->picture(Wall, "SMALL")).image.size(), QSize(2, 100));
        QCOMPARE(set->animation(Flat, "NOEND").frames, (Names{"NOEND", "FLOOR"}));
    }

    void theTexturesLumpDefinesWallsFlatsAndSprites() {
        const auto set = zipped(
            {{"Textures.txt",
              "\xEF\xBB\xBF// A comment\r\n#include \"defs/more.txt\"\r\n"
              "WallTexture optional \"Mixed_Longer\", 64, 80 { XScale 2.0 YScale 4 WorldPanning\r\n"
              "  Patch PROWS, 0, -8 { FlipY } /* between */ Patch \"patches/dot.png\", 60, 0 { Style Translucent Alpha "
              "0.5 } }\r\n"
              "define OTHER 8 8\r\nFlat TURNED, 72, 64 { Patch ROWS, 0, 0 { Rotate 90 Translation \"0:9=1:2\" } }\r\n"
              "Texture LOOP, 8, 8 { Patch LOOP, 0, 0 } Texture HUGE, 9000, 8 {}"},
             {"defs/more.txt", "sprite TESTA0, 8, 8 { offset 4, 7 patch dot, 0, 0 }"},
             {"patches/dot.png", png(201)}});
        QVERIFY(set->warnings().empty());
        const Picture mixed = unwrap(set->picture(Wall, "MIXED_LONGER"));
        QVERIFY(mixed.scale == glm::vec2(2, 4) && mixed.worldPanning && mixed.hasHoles());
        QCOMPARE(set->wallHeight("MIXED_LONGER"), 20);
        QCOMPARE(redOf(*set, Wall, "MIXED_LONGER"), 63);
        QCOMPARE_LE(std::abs(redOf(*set, Wall, "MIXED_LONGER", {62, 0}) - 132), 1);
        QCOMPARE(redOf(*set, Flat, "TURNED", {1, 9}), 70);
        QCOMPARE(unwrap(set->picture(Sprite, set->spriteRotations("TESTA").at(0).lump)).origin, glm::ivec2(4, 7));
        VERIFY_ERROR(set->picture(Wall, "LOOP"), "Textures.txt: LOOP: no open file has its patch LOOP");
        VERIFY_ERROR(set->picture(Wall, "HUGE"), "its size is 9000 x 8, but a side must be from 1 to 4096");
    }

    void unreadableResourcesAreReported() {
        const auto set = zipped({{"textures.txt", "texture A, 8, 8 {}\ntexture B, 8, wide"},
                                 {"animdefs", "flat A\npic B"},
                                 {"mapinfo.lmp", "map MAP01 \"Open"},
                                 {"textures/wide.png", png(1, {4097, 1})},
                                 {"textures/cut.jpg", encoded({16, 16}, Qt::red, "jpeg").first(20)}});
        const Names endings{"mod.pk3/textures.txt: line 2: expected a number, but found \"wide\"",
                            "mod.pk3/animdefs: line 2: expected \"tics\", but the text ends",
                            "mod.pk3/mapinfo.lmp: line 1: a string has no closing quote"};
        QVERIFY(std::ranges::equal(set->warnings(), endings,
                                   [](const std::string& a, const std::string& b) { return a.ends_with(b); }));
        VERIFY_ERROR(set->picture(Wall, "WIDE"), "textures/wide.png: its size is 4097 x 1");
        VERIFY_ERROR(set->picture(Wall, "CUT"), "textures/cut.jpg: the JPEG is damaged");
    }

    void animdefsGivesFramesTheirOwnTimes() {
        const auto set =
            zipped({{"animdefs.txt",
                     "; Hexen's comment\nflat nukage1\npic 1 tics 2\npic 3 rand 4 6\nwarp flat floor\n"
                     "texture optional rows range columns tics 3\n"
                     "texture wall allowdecals oscillate pic wall tics 1 pic rows tics 2 pic bars tics 3\n"
                     "switch doom 1 wall on sound click pic rows tics 4 pic bars tics 0 off pic wall tics 0"}});
        QCOMPARE(set->animation(Wall, "COLUMNS").frames, (Names{"COLUMNS", "ROWS"}));
        QCOMPARE(set->animation(Wall, "WALL").frames, (Names{"WALL", "ROWS", "BARS", "ROWS"}));
        QVERIFY(set->switchPartner("WALL") == "BARS" && set->switchPartner("BARS") == "WALL");
        MaterialLibrary library(set, 256);
        const std::uint32_t id = library.get(Flat, "NUKAGE1", Blend::Opaque).material.id;
        for (const auto& [tic, frame] : {std::pair(1U, 0), std::pair(2U, 2), std::pair(6U, 2), std::pair(7U, 0)}) {
            library.animate(tic);
            QCOMPARE(library.pictures()[library.currentPicture(id)].picture.image.pixelColor(0, 0).red(),
                     firstNukageIndex + frame);
        }
    }

    void aPartlyTransparentImageIsBlended() {
        MaterialLibrary library(zipped({{"textures/glass.png", encoded({8, 8}, QColor(9, 9, 9, 90))}}), 256);
        QCOMPARE(library.get(Wall, "GLASS", Blend::Masked).material.blend, Blend::Translucent);
    }

    void mapsHaveTitlesAndSkiesInEachSyntax() {
        const QString older = WadBuilder()
                                  .add("MAPINFO", "map 1 \"Hall\" ; first\nsky1 COLUMNS 0\nsky2 SKY1 0\nnext 2\n"
                                                  "defaultmap\nsky1 ROWS 0.5\nmap E1M2 lookup KEY\nmap MAP03 \"Old\"\n")
                                  .write("older.wad");
        const QString newer = writeScratch(
            "newer.pk3",
            zipOf({{"mapinfo.txt", "map MAP03 \"Ignored\" {}"},
                   {"zmapinfo.txt", "gameinfo { a = 1 }\ninclude \"info/dust.txt\"\nepisode MAP03 { name = \"x\" }"},
                   {"info/dust.txt", "map dust \"A \\\"B\\\"\"\n{\n sky1 = \"bars\", 0.1\n}"},
                   {"umapinfo.txt", "MAP MAP03\n{\n levelname = \"New\"\n}\nMAP MAP25 { SkyTexture = \"WALL\" }"}}));
        const auto set = setOf({older, newer});
        Names found;
        for (const char* map : {"MAP01", "E1M2", "MAP03", "DUST", "MAP25", "MAP26"})
            found.push_back(set->maps().titleOf(map) + "/" + set->maps().skyOf(map));
        QCOMPARE(found, (Names{"Hall/COLUMNS", "$KEY/ROWS", "New/ROWS", "A \"B\"/BARS", "/WALL", "/SKY3"}));

        MapBuilder yard;
        yard.box({0, 0}, {64, 64}, {.ceilingTexture = "F_SKY1"});
        const auto scene =
            unwrap(Scene::open({{testIwad().addMap(yard.map).write("yard.wad"), older}}, Strategy::Merged));
        const Placement* skyCeiling = scene->level().batcher().find(SurfaceRef{0, SurfacePart::Ceiling}.id());
        QCOMPARE(scene->level().materials()[skyCeiling->material.id].name, "sky:COLUMNS");
    }

    void ravensGamesHaveTheirOwnSkiesAndSwitches() {
        WadBuilder raven;
        raven.add("TITLE", "x").add("TINTTAB", "x").add("TALL", patchBytes(8, 200, [](int, int y) { return y; }));
        raven.addTextures({{"SKY3", {8, 128}, {{"TALL"}}},
                           {"SW1OFF", {8, 8}, {{"TALL"}}},
                           {"SW1ON", {8, 8}, {{"TALL"}}},
                           {"SW2OFF", {8, 8}, {{"TALL"}}}});
        const auto heretic = setOf({raven.write("heretic.wad")});
        QCOMPARE((Names{heretic->maps().skyOf("E4M1"), heretic->maps().skyOf("E5M1")}), (Names{"SKY1", "SKY3"}));
        QCOMPARE(redOf(*heretic, Wall, "SKY3", {0, 199}), 199);
        QVERIFY(heretic->switchPartner("SW1OFF") == "SW1ON");
        const auto hexen = setOf({raven.add("F_START").add("F_SKY", "x").add("F_END").write("hexen.wad")});
        QCOMPARE(hexen->maps().game, Game::Hexen);
        QCOMPARE(hexen->maps().skyOf("MAP25"), "SKY1");
    }

    void onlyResourceChangesTriggerAReload() {
        const auto write = [](const QByteArray& picture, int rooms) {
            MapBuilder builder;
            for (int room = 0; room < rooms; ++room)
                builder.box({128 * room, 0}, {128 * room + 64, 64});
            const QByteArray map = WadBuilder().addMap(builder.map).bytes();
            writeScratch("watched/folder/maps/map01.wad", map);
            if (QFileInfo(scratchPath("watched/folder/flats/a.png")).size() != picture.size())
                writeScratch("watched/folder/flats/a.png", picture);
            QFile::remove(scratchPath("watched/a.pk3"));
            return QStringList{
                WadBuilder().add("A", picture).addMap(builder.map).write("watched/a.wad"),
                writeScratch("watched/a.pk3", zipOf({{"flats/a.png", picture}, {"maps/map01.wad", map}})),
                scratchPath("watched/folder")};
        };
        std::vector<std::shared_ptr<const Container>> open;
        for (const QString& path : write("one", 1))
            open.push_back(unwrap(Container::open(path)));
        ResourceChanges changes;
        QVERIFY(changes.poll(open).toWatch.contains(scratchPath("watched/folder/flats/a.png")));
        write("one", 2);
        QVERIFY(!changes.poll(open).isSettled);
        QCOMPARE(changes.poll(open).changed, QStringList());
        const QStringList paths = write("other", 3);
        QCOMPARE(changes.poll(open).changed, QStringList());
        QCOMPARE(changes.poll(open).changed, paths);
        QCOMPARE(changes.poll(open).changed, QStringList());
    }
};

WADWRIGHT_TEST(ResourcesTest);

} // namespace wadwright::test

#include "resources_test.moc"
