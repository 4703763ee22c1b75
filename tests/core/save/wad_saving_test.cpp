#include "core/save/backups.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QFileInfo>

namespace wadwright::test {
namespace {

const QByteArray mapLumps = "THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP";

/// Returns a WAD in which MAP01, with nodes and GL nodes, lies between other lumps.
WadBuilder project() {
    OpenMap built(playableMap().map);
    built.saveAs(scratchPath("built.wad"));
    WadBuilder wad;
    wad.add(std::string("read\0me!", 8), "first").add("MAP01", "marker text");
    for (const Lump& lump : built.location.stored()->lumps)
        wad.add(lump.name, lumpBytes(*built.location.stored(), lump.name));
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
            const auto wad = unwrap(Wad::open(freedoomIwad(iwad)));
            for (const MapEntry& entry : mapsIn(wad)) {
                const Map map = unwrap(readMap(entry));
                QVERIFY(unwrap(writeMap(map, entry, {}, {})).entry.wad == wad);
                const auto saved = saveMapAs(map, MapLocation(entry), scratchPath("one.wad"));
                VERIFY_OK(saved);
                QVERIFY(fileBytes(saved->location.path()).startsWith("PWAD"));
                QCOMPARE(lumpNames(saved->location.path()), entry.name.c_str() + (' ' + mapLumps));
                for (const Lump& lump : entry.lumps)
                    QVERIFY(lumpBytes(*saved->location.stored(), lump.name) == lumpBytes(entry, lump.name));
            }
        }
    }

    void undoingPastSavesGivesTheOriginalFile() {
        const QByteArray original = project().bytes() + "bytes that belong to no lump";
        const QString path = writeScratch("undo.wad", original);
        OpenMap open(path);
        const Map start = open.map;
        open.saveAs(scratchPath("undo copy é.wad"));
        QCOMPARE(fileBytes(open.location.path()), original);
        for (int round = 0; round < 2; ++round) {
            open.map.things.remove(*open.map.things.ids().begin());
            open.map.things.add({.type = 2 + round});
            moveVertex(open.map);
            open.save();
            QCOMPARE(firstNodeError(mapEntryIn(open.location.path())), "");
            QCOMPARE(OpenMap(open.location.path()).map.things[{0}].type, 2 + round);
        }
        open.map = start;
        open.save();
        QCOMPARE(fileBytes(open.location.path()), original);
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
        QCOMPARE(fileBytes(open.location.path()), wad.bytes());
    }

    void anEditOfGeometryDropsStaleNodes() {
        WadBuilder wad = project();
        wad.lumps.insert(wad.lumps.begin() + 4, {"FOREIGN", "among"});
        std::swap(wad.lumps[2], wad.lumps[3]);
        OpenMap open(wad.write("geometry.wad"));
        for (int round = 0; round < 2; ++round) {
            moveVertex(open.map);
            QVERIFY(open.save().empty());
            QCOMPARE(lumpNames(open.location.path()), "READ MAP01 " + mapLumps + " FOREIGN DEHACKED");
        }
        const MapEntry saved = mapEntryIn(open.location.path());
        QCOMPARE(firstNodeError(saved), "");
        QCOMPARE(lumpBytes(saved, "REJECT"), QByteArray(1, '\0'));
        QCOMPARE(lumpBytes(saved, "SECTORS"), wad["SECTORS"]);
        QVERIFY(saved.wad->contents().contains("firstmarker text"));
        QVERIFY(saved.wad->contents().contains(QByteArray("read\0me!", 8)));

        open.map.things[{0}].angle = 90;
        QVERIFY(open.save({{.builder = {"no-such-builder"}}}).empty());
        QCOMPARE(lumpBytes(mapEntryIn(open.location.path()), "SEGS"), lumpBytes(saved, "SEGS"));
    }

    void keepsExternalChangesToOtherLumps() {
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
            const auto refused = saveMap(open.map, open.location);
            QVERIFY(!refused && refused.error().needsConfirmation);
            QCOMPARE(fileBytes(path), theirs);
            open.save({.overwrite = true});
            QVERIFY(OpenMap(path).map.things[{0}] == open.map.things[{0}]);
            QCOMPARE(fileBytes(backupPath(path, 1)), theirs);
        }
        QVERIFY(QFile::remove(path));
        open.save();
        QCOMPARE(firstNodeError(mapEntryIn(path)), "");
    }

    void neverChangesAnIwad() {
        const WadBuilder iwad = testIwad().addMap(playableMap().map);
        const QString path = iwad.write("game.wad");
        OpenMap open(path);
        moveVertex(open.map);
        VERIFY_ERROR(saveMap(open.map, open.location), "no file of its own");
        VERIFY_ERROR(saveMapAs(open.map, open.location, path), "IWAD");
        VERIFY_ERROR(saveMapInto(open.map, open.location, path, "MAP02", {.overwrite = true}), "IWAD");
        QCOMPARE(fileBytes(path), iwad.bytes());
        open.saveAs(scratchPath("mine.wad"));
        QCOMPARE(lumpNames(open.location.path()), "MAP01 " + mapLumps);
    }

    void savesIntoAnotherWad() {
        const QString path = project().write("into.wad");
        OpenMap open(playableMap().map);
        VERIFY_ERROR(saveMapInto(open.map, open.location, path, "THINGS"), "cannot name a map");
        VERIFY_ERROR(saveMapInto(open.map, open.location, path, "NINELETTE"), "cannot name a map");
        VERIFY_ERROR(saveMapInto(open.map, open.location, writeScratch("notes.txt", "text"), "A"), "not a WAD");
        open.applySaveResult(saveMapInto(open.map, open.location, path, "dust"));
        moveVertex(open.map);
        open.save();
        QVERIFY(lumpNames(path).endsWith("GL_SEGS DEHACKED DUST " + mapLumps));
        QVERIFY(saveMapInto(open.map, open.location, path, "MAP01").error().needsConfirmation);
        open.applySaveResult(saveMapInto(open.map, open.location, path, "MAP01", {.overwrite = true}));
        QCOMPARE(lumpNames(path), "READ MAP01 " + mapLumps + " DEHACKED DUST " + mapLumps);
        QCOMPARE(elementsDigest(mapEntryIn(path)), elementsDigest(mapEntryIn(path, "DUST")));
    }

    void aNewHexenMapHasAnEmptyBehavior() {
        OpenMap open(playableMap().map);
        open.map.format = MapFormat::Hexen;
        open.saveAs(scratchPath("hexen.wad"));
        const MapEntry saved = mapEntryIn(open.location.path());
        QCOMPARE(lumpBytes(saved, "BEHAVIOR"), QByteArray("ACS\0\x08", 5) + QByteArray(11, '\0'));
        QCOMPARE(firstNodeError(saved), "");
    }

    void linesWithoutSidesAreLeftOutUnlessTheFileHadThem() {
        const auto addLineInVoid = [](Map& map, double y) {
            map.linedefs.add({map.vertices.add({{-500, y}}), map.vertices.add({{-400, y}})});
        };
        Map brokenMap = playableMap().map;
        addLineInVoid(brokenMap, 0);
        OpenMap open(WadBuilder().addMap(brokenMap).write("sketched.wad"));
        addLineInVoid(open.map, 64);
        moveVertex(open.map);
        const SaveResult saved = saveMap(open.map, open.location);
        QVERIFY(saved && saved->warnings.size() == 1 &&
                saved->warnings.front().contains("left out of the file: 1 of them"));
        QCOMPARE(saved->leftOut, saved->warnings);
        QCOMPARE(unwrap(readMap(mapEntryIn(open.location.path()))).linedefs.size(), brokenMap.linedefs.size());
    }

    void aLooseVertexThatABinaryMapCannotHoldIsReported() {
        const WadBuilder wad = project();
        OpenMap open(wad.write("loose.wad"));
        open.map.vertices.add({{9, 7}});
        const SaveResult saved = saveMap(open.map, open.location, {{.builder = {"no-such-builder"}}});
        QVERIFY(saved && saved->leftOut.size() == 1 && saved->leftOut.front().contains("(9, 7)"));
        QCOMPARE(fileBytes(open.location.path()), wad.bytes());
    }

    void saveIntoCopiesTheCurrentScriptsLump() {
        WadBuilder wad = WadBuilder().addMap(playableMap().map).add("SCRIPTS", "old");
        OpenMap open(wad.write("scripted.wad"));
        wad["SCRIPTS"] = "new";
        std::ignore = wad.write("scripted.wad");
        open.applySaveResult(saveMapInto(open.map, open.location, scratchPath("scripted copy.wad"), "MAP01"));
        QCOMPARE(lumpBytes(mapEntryIn(open.location.path()), "SCRIPTS"), "new");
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
        VERIFY_ERROR(saveMap(open.map, open.location, {{.stop = stopper.get_token()}}), "cancelled");
        VERIFY_ERROR(saveMapAs(open.map, open.location, scratchPath("no/folder.wad")), "cannot write");
        VERIFY_ERROR(saveMapAs(open.map, open.location, scratchPath("")), "folder");
        open.map.sectors[{1}].light = 40000;
        VERIFY_ERROR(saveMap(open.map, open.location), "refused.wad: MAP01: sector 1: lightlevel");
        QCOMPARE(fileBytes(path), before);
        QVERIFY(!QFile::exists(backupPath(path, 1)));
    }
};

WADWRIGHT_TEST(WadSavingTest);

} // namespace wadwright::test

#include "wad_saving_test.moc"
