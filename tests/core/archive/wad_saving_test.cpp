#include "core/archive/backups.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QFileInfo>

namespace wadwright::test {
namespace {

const QByteArray mapLumps = "THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP";

/// MAP01 with nodes and GL nodes, between other lumps.
WadBuilder project() {
    OpenMap built(playableMap().map);
    built.saveAs(scratchPath("built.wad"));
    WadBuilder wad;
    wad.add(std::string("read\0me!", 8), "first").add("MAP01", "marker text");
    for (const Lump& lump : built.home.stored()->lumps)
        wad.add(lump.name, lumpBytes(*built.home.stored(), lump.name));
    wad["REJECT"] = "\x10";
    wad["SECTORS"].replace(4, 8, QByteArray("FLAT1\0xy", 8));
    return wad.add("GL_MAP01").add("GL_VERT", "gNd2").add("GL_SEGS").add("DEHACKED", "last");
}

void moveVertex(Map& map) {
    map.vertices[{1}].position.y += 16;
}

} // namespace

class WadSavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void uneditedFreedoomMapsKeepTheirBytes() {
        for (const char* iwad : {"freedoom1", "freedoom2"}) {
            const auto wad = must(Wad::open(freeIwad(iwad)));
            for (const MapEntry& entry : mapsIn(wad)) {
                const Map map = must(readMap(entry));
                QVERIFY(must(writeMap(map, entry, {}, {})).entry.wad == wad);
                const auto saved = saveMapAs(map, MapHome(entry), scratchPath("one.wad"));
                VERIFY_OK(saved);
                QVERIFY(fileBytes(saved->home.path()).startsWith("PWAD"));
                QCOMPARE(lumpNames(saved->home.path()), entry.name.c_str() + (' ' + mapLumps));
                for (const Lump& lump : entry.lumps)
                    QVERIFY(lumpBytes(*saved->home.stored(), lump.name) == lumpBytes(entry, lump.name));
            }
        }
    }

    void undoingPastSavesGivesTheOriginalFile() {
        const QByteArray original = project().bytes() + "bytes that belong to no lump";
        const QString path = writeScratch("undo.wad", original);
        OpenMap open(path);
        const Map start = open.map;
        open.saveAs(scratchPath("undo copy é.wad"));
        QCOMPARE(fileBytes(open.home.path()), original);
        for (int round = 0; round < 2; ++round) {
            open.map.things.remove(*open.map.things.ids().begin());
            open.map.things.add({.type = 2 + round});
            moveVertex(open.map);
            open.save();
            QCOMPARE(nodeFault(entryIn(open.home.path())), "");
            QCOMPARE(OpenMap(open.home.path()).map.things[{0}].type, 2 + round);
        }
        open.map = start;
        open.save();
        QCOMPARE(fileBytes(open.home.path()), original);
        QCOMPARE(fileBytes(path), original);
    }

    void anEditOfPropertiesChangesOnlyItsBytes() {
        WadBuilder wad = project();
        std::swap(wad.lumps[2], wad.lumps[3]);
        OpenMap open(wad.write("properties.wad"));
        open.map.sectors[{0}].floorHeight = 8;
        open.map.things[{0}].position.x = 65;
        QVERIFY(open.save({{.builder = {"no-such-builder"}}}).empty());
        wad["SECTORS"][0] = 8;
        wad["THINGS"][0] = 65;
        QCOMPARE(fileBytes(open.home.path()), wad.bytes());
    }

    void anEditOfGeometryDropsStaleNodes() {
        WadBuilder wad = project();
        wad.lumps.insert(wad.lumps.begin() + 4, {"FOREIGN", "among"});
        std::swap(wad.lumps[2], wad.lumps[3]);
        OpenMap open(wad.write("geometry.wad"));
        for (int round = 0; round < 2; ++round) {
            moveVertex(open.map);
            QVERIFY(open.save().empty());
            QCOMPARE(lumpNames(open.home.path()), "READ MAP01 " + mapLumps + " FOREIGN DEHACKED");
        }
        const MapEntry saved = entryIn(open.home.path());
        QCOMPARE(nodeFault(saved), "");
        QCOMPARE(lumpBytes(saved, "REJECT"), QByteArray(1, '\0'));
        QCOMPARE(lumpBytes(saved, "SECTORS"), wad["SECTORS"]);
        QVERIFY(saved.wad->contents().contains("firstmarker text"));
        QVERIFY(saved.wad->contents().contains(QByteArray("read\0me!", 8)));

        open.map.things[{0}].angle = 90;
        QVERIFY(open.save({{.builder = {"no-such-builder"}}}).empty());
        QCOMPARE(lumpBytes(entryIn(open.home.path()), "SEGS"), lumpBytes(saved, "SEGS"));
    }

    void keepsWhatOthersChangedMeanwhile() {
        WadBuilder wad = project();
        OpenMap open(wad.write("shared.wad"));
        wad["DEHACKED"] = "newer";
        const QString path = wad.add("ADDED").write("shared.wad");
        for (int round = 0; round < 2; ++round) {
            moveVertex(open.map);
            open.save();
            QVERIFY(lumpNames(path).endsWith("BLOCKMAP DEHACKED ADDED"));
            QVERIFY(fileBytes(path).contains("newer"));
        }

        wad["THINGS"][0] = 1;
        for (const QByteArray& theirs : {wad.bytes(), WadBuilder().add("ALONE").bytes(), QByteArray("no WAD")}) {
            writeScratch("shared.wad", theirs);
            const auto refused = saveMap(open.map, open.home);
            QVERIFY(!refused && refused.error().isQuestion);
            QCOMPARE(fileBytes(path), theirs);
            open.save({.overwrite = true});
            QVERIFY(OpenMap(path).map.things[{0}] == open.map.things[{0}]);
            QCOMPARE(fileBytes(backupPath(path, 1)), theirs);
        }
        QVERIFY(QFile::remove(path));
        open.save();
        QCOMPARE(nodeFault(entryIn(path)), "");
    }

    void neverChangesAnIwad() {
        const WadBuilder iwad = testIwad().addMap(playableMap().map);
        const QString path = iwad.write("game.wad");
        OpenMap open(path);
        moveVertex(open.map);
        VERIFY_ERROR(saveMap(open.map, open.home), "no file of its own");
        VERIFY_ERROR(saveMapAs(open.map, open.home, path), "IWAD");
        VERIFY_ERROR(saveMapInto(open.map, open.home, path, "MAP02", {.overwrite = true}), "IWAD");
        QCOMPARE(fileBytes(path), iwad.bytes());
        open.saveAs(scratchPath("mine.wad"));
        QCOMPARE(lumpNames(open.home.path()), "MAP01 " + mapLumps);
    }

    void savesIntoAnotherWad() {
        const QString path = project().write("into.wad");
        OpenMap open(playableMap().map);
        VERIFY_ERROR(saveMapInto(open.map, open.home, path, "THINGS"), "cannot name a map");
        VERIFY_ERROR(saveMapInto(open.map, open.home, path, "NINELETTE"), "cannot name a map");
        VERIFY_ERROR(saveMapInto(open.map, open.home, writeScratch("notes.txt", "text"), "A"), "not a WAD");
        open.take(saveMapInto(open.map, open.home, path, "dust"));
        moveVertex(open.map);
        open.save();
        QVERIFY(lumpNames(path).endsWith("GL_SEGS DEHACKED DUST " + mapLumps));
        QVERIFY(saveMapInto(open.map, open.home, path, "MAP01").error().isQuestion);
        open.take(saveMapInto(open.map, open.home, path, "MAP01", {.overwrite = true}));
        QCOMPARE(lumpNames(path), "READ MAP01 " + mapLumps + " DEHACKED DUST " + mapLumps);
        QCOMPARE(elementsDigest(entryIn(path)), elementsDigest(entryIn(path, "DUST")));
    }

    void aNewHexenMapHasAnEmptyBehavior() {
        OpenMap open(playableMap().map);
        open.map.format = MapFormat::Hexen;
        open.saveAs(scratchPath("hexen.wad"));
        const MapEntry saved = entryIn(open.home.path());
        QCOMPARE(lumpBytes(saved, "BEHAVIOR"), QByteArray("ACS\0\x08", 5) + QByteArray(11, '\0'));
        QCOMPARE(nodeFault(saved), "");
    }

    void linesWithoutSidesAreLeftOutUnlessTheFileHadThem() {
        const auto sketch = [](Map& map, double y) {
            map.linedefs.add({map.vertices.add({{-500, y}}), map.vertices.add({{-400, y}})});
        };
        Map faulty = playableMap().map;
        sketch(faulty, 0);
        OpenMap open(WadBuilder().addMap(faulty).write("sketched.wad"));
        sketch(open.map, 64);
        moveVertex(open.map);
        const SaveResult saved = saveMap(open.map, open.home);
        QVERIFY(saved && saved->warnings.size() == 1 &&
                saved->warnings.front().contains("left out of the file: 1 of them"));
        QCOMPARE(saved->leftOut, saved->warnings);
        QCOMPARE(must(readMap(entryIn(open.home.path()))).linedefs.size(), faulty.linedefs.size());
    }

    void aLooseVertexThatABinaryMapCannotHoldIsNamed() {
        const WadBuilder wad = project();
        OpenMap open(wad.write("loose.wad"));
        open.map.vertices.add({{9, 7}});
        const SaveResult saved = saveMap(open.map, open.home, {{.builder = {"no-such-builder"}}});
        QVERIFY(saved && saved->leftOut.size() == 1 && saved->leftOut.front().contains("(9, 7)"));
        QCOMPARE(fileBytes(open.home.path()), wad.bytes());
    }

    void saveIntoTakesTheScriptsThatTheFileHasNow() {
        WadBuilder wad = WadBuilder().addMap(playableMap().map).add("SCRIPTS", "old");
        OpenMap open(wad.write("scripted.wad"));
        wad["SCRIPTS"] = "new";
        std::ignore = wad.write("scripted.wad");
        open.take(saveMapInto(open.map, open.home, scratchPath("scripted copy.wad"), "MAP01"));
        QCOMPARE(lumpBytes(entryIn(open.home.path()), "SCRIPTS"), "new");
    }

    void rotatesBackupsAndKeepsLinksAndPermissions() {
        const QString path = project().write("real.wad");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const auto permissions = QFile::permissions(path);
        QVERIFY(QFile::link(path, scratchPath("link.wad")));
        OpenMap open(scratchPath("link.wad"));
        for (int angle = 1; angle <= 5; ++angle) {
            open.map.things[{0}].angle = angle;
            open.save();
            open.save();
        }
        QVERIFY(QFileInfo(scratchPath("link.wad")).isSymLink());
        QCOMPARE(QFile::permissions(path), permissions);
        QCOMPARE(OpenMap(path).map.things[{0}].angle, 5);
        for (int age = 1; age <= backupCount; ++age)
            QCOMPARE(OpenMap(backupPath(path, age)).map.things[{0}].angle, 5 - age);
        QVERIFY(!QFile::exists(backupPath(path, backupCount + 1)));
    }

    void aRefusalWritesNothing() {
        const QString path = project().write("refused.wad");
        const QByteArray before = fileBytes(path);
        OpenMap open(path);
        moveVertex(open.map);
        const std::stop_source stopper;
        stopper.request_stop();
        VERIFY_ERROR(saveMap(open.map, open.home, {{.stop = stopper.get_token()}}), "cancelled");
        VERIFY_ERROR(saveMapAs(open.map, open.home, scratchPath("no/folder.wad")), "cannot write");
        VERIFY_ERROR(saveMapAs(open.map, open.home, scratchPath("")), "folder");
        open.map.sectors[{1}].light = 40000;
        VERIFY_ERROR(saveMap(open.map, open.home), "refused.wad: MAP01: sector 1: lightlevel");
        QCOMPARE(fileBytes(path), before);
        QVERIFY(!QFile::exists(backupPath(path, 1)));
    }
};

WADWRIGHT_TEST(WadSavingTest);

} // namespace wadwright::test

#include "wad_saving_test.moc"
