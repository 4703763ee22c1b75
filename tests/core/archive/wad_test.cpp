#include "core/archive/iwad_search.h"
#include "core/archive/resources.h"
#include "core/archive/wad_maps.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QFileInfo>

namespace wadwright::test {
namespace {

std::shared_ptr<const Wad> parsed(const WadBuilder& builder) {
    return unwrap(Wad::parse("test.wad", builder.bytes()));
}

WadBuilder withMap(const std::string& name) {
    Map map = DoorMap().builder.map;
    map.name = name;
    return WadBuilder().addMap(map);
}

WadBuilder operator+(WadBuilder a, const WadBuilder& b) {
    a.lumps.insert(a.lumps.end(), b.lumps.begin(), b.lumps.end());
    return a;
}

} // namespace

class WadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void errorsNameTheFileAndTheCause_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const QByteArray& contents, const char* cause) {
            QTest::newRow(name) << contents << QByteArray(cause);
        };
        row("empty", "", "the file is empty");
        row("text", "hello, world, and all", "not a WAD");
        row("zip", "PK\3\4 and so on", "zip archive");
        row("header", "PWAD\1", "cut off");
        row("cut off", withMap("MAP01").bytes().chopped(5), "directory");
        row("negative count", "PWAD" + ints({-1, 12}), "directory");
        row("negative directory", "PWAD" + ints({1, -16}), "directory");
        row("long lump", "PWAD" + ints({1, 12, 0, 29}) + padded("BIG"), "lump BIG");
        row("wrapping lump", "PWAD" + ints({1, 12, -4, 8}) + padded("ODD"), "lump ODD");
    }

    void errorsNameTheFileAndTheCause() {
        QFETCH(const QByteArray, contents);
        QFETCH(const QByteArray, cause);
        const auto wad = Wad::open(writeScratch("bad é.wad", contents));
        VERIFY_ERROR(wad, "bad é.wad: ");
        VERIFY_ERROR(wad, cause.constData());
    }

    void refusesAMissingFile() { VERIFY_ERROR(Wad::open(scratchPath("absent.wad")), "no such file"); }

    void readsALeadingDirectoryOverlappingLumpsAndJunkInNames() {
        const QByteArray file = "PWAD" + ints({3, 12, 60, 2}) + QByteArray("ab\0junk!", 8) + ints({60, 3}) +
                                padded("AB") + ints({99999, 0}) + padded("MARKER") + "xyz";
        const auto wad = unwrap(Wad::parse("test.wad", file));
        QCOMPARE(wad->lumps()[0].name, "AB");
        QCOMPARE(wad->find("AB")->bytes.size(), 3U);
    }

    void findsMapsByAnyMarkerWithLumpsInAnyOrder() {
        WadBuilder shuffled = withMap("DUST");
        std::reverse(shuffled.lumps.begin() + 1, shuffled.lumps.end());
        shuffled.lumps.insert(shuffled.lumps.begin() + 3, {"GL_VERT", "gNd2"});
        const auto maps = mapsIn(parsed(shuffled + withMap("E1M1").add("DEHACKED", "x")));
        QCOMPARE(maps.size(), 2U);
        QCOMPARE(maps[0].name, "DUST");
        QCOMPARE(maps[1].lumps.size(), 5U);
        QCOMPARE(unwrap(readMap(maps[0])).sectors.size(), 3U);
    }

    void aMapDoesNotBorrowItsNeighboursLump() {
        for (const std::ptrdiff_t lump : {1, 3, 5}) {
            WadBuilder first = withMap("MAP01");
            const std::string name = (first.lumps.begin() + lump)->first;
            first.lumps.erase(first.lumps.begin() + lump);
            const auto maps = mapsIn(parsed(first + withMap("MAP02")));
            QCOMPARE(maps.size(), 2U);
            VERIFY_ERROR(readMap(maps[0]), "test.wad: MAP01: the " + name + " lump is missing");
            VERIFY_OK(readMap(maps[1]));
        }
    }

    void aLumpThatEndsWithinARecordIsRefused() {
        WadBuilder wad = withMap("MAP01");
        wad["SIDEDEFS"].chop(7);
        VERIFY_ERROR(readMap(mapsIn(parsed(wad)).at(0)), "test.wad: MAP01: SIDEDEFS has");
    }

    void tellsTheFormatsApart() {
        const WadBuilder udmf =
            WadBuilder().add("MAP03").add("TEXTMAP", "namespace=\"zdoom\";").add("BEHAVIOR").add("ENDMAP");
        const auto maps = mapsIn(parsed(withMap("MAP01") + udmf + withMap("MAP02").add("BEHAVIOR", "ACS")));
        QCOMPARE(maps.size(), 3U);
        QCOMPARE((std::array{maps[0].format, maps[1].format, maps[2].format}),
                 (std::array{MapFormat::Doom, MapFormat::Udmf, MapFormat::Hexen}));
    }

    void laterFilesWinWithinEachNamespace() {
        Resources resources;
        resources.add(
            parsed(WadBuilder().add("X", "patch").add("F_START").add("X", "flat").add("Y", "old").add("F_END")));
        resources.add(parsed(WadBuilder().add("FF_START").add("Y", "newer")));
        QCOMPARE(resources.find(LumpNamespace::Global, "X")->lump->bytes.size(), 5U);
        QCOMPARE(resources.find(LumpNamespace::Flats, "X")->lump->bytes.size(), 4U);
        QCOMPARE(resources.find(LumpNamespace::Flats, "Y")->lump->bytes.size(), 5U);
        QVERIFY(!resources.find(LumpNamespace::Global, "Y"));
    }

    void prefersAnIwadThatFitsTheMapsName() {
        const QString second = writeScratch("iwads/DOOM2.WAD", "x");
        const QString first = writeScratch("iwads/freedoom1.wad", "x");
        const QStringList folders{scratchPath("nowhere"), QFileInfo(first).path()};
        QCOMPARE(findIwads(folders, "E2M3"), (QStringList{first, second}));
        QCOMPARE(findIwads(folders, "DUST"), (QStringList{second, first}));
    }
};

WADWRIGHT_TEST(WadTest);

} // namespace wadwright::test

#include "wad_test.moc"
