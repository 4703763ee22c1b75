#include "core/archive/container.h"
#include "core/map/udmf/udmf_writer.h"
#include "core/play/test_play.h"
#include "core/project/saved_project.h"
#include "core/recovery/journal.h"
#include "core/save/backups.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

QByteArray mapWad(const std::string& marker = "MAP01", int angle = 0) {
    Map map = playableMap().map;
    map.name = marker;
    map.things[{0}].angle = angle;
    return WadBuilder().addMap(map).bytes();
}

/// Lists the container's maps, each with its player start's angle, and then its other files with their contents.
QString listing(const QString& path) {
    const auto container = unwrap(Container::open(path));
    QStringList parts;
    for (const MapEntry& entry : mapsIn(*container))
        parts << QString::fromStdString(formatted("{}@{}", entry.name, unwrap(readMap(entry)).things[{0}].angle));
    for (const Container::Entry& entry : container->entries())
        parts << entry.path + '=' + unwrap(container->read(entry));
    return parts.join(' ');
}

OpenMap openIn(const QString& path, const std::string& name) {
    const MapEntry entry = unwrap(unwrap(openProject({{path}}))->findMap(name));
    OpenMap open(unwrap(readMap(entry)));
    open.location = MapLocation(entry);
    return open;
}

const QList<ZipItem>& mod() {
    static const QList<ZipItem> items{{"MAPS/dust.WAD", mapWad("MAP01", 1)},
                                      {"MAPS/a long name.wad", mapWad("MAP01", 2)},
                                      {"Flats/é.png", "flat"},
                                      {"root.wad", mapWad("MAP07", 3)}};
    return items;
}

QString writeFolder(const QString& name) {
    for (const ZipItem& item : mod())
        writeScratch(name + '/' + item.name, item.contents);
    return scratchPath(name);
}

/// Returns every file and lump of the container, except the map's own lumps and GL nodes, which an edit makes stale.
QByteArrayList contentsExceptMap(const QString& path, const std::string& map) {
    const auto container = unwrap(Container::open(path));
    QByteArrayList parts;
    for (const auto& wad : container->allWads()) {
        const auto own = mapIn(wad, map);
        for (const Lump& lump : wad->lumps())
            if (!own || (!lump.name.starts_with("GL_") && (&lump <= &own->marker() || &lump > &own->lumps.back())))
                parts << QByteArray::fromStdString(lump.name) + QByteArrayView(lump.bytes);
    }
    for (const Container::Entry& entry : container->entries())
        parts << entry.path.toUtf8() + unwrap(container->read(entry));
    return parts;
}

std::string fullTextOf(const Map& map) {
    std::string text = unwrap(writeUdmfMap(map));
    for (const LinedefId id : map.linedefs.ids())
        text += std::to_string(map.linedefs[id].otherFlagBits) + ' ';
    for (const ThingId id : map.things.ids())
        text += std::to_string(map.things[id].otherFlagBits) + ' ';
    return text;
}

} // namespace

class ContainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_DATA_HOME", scratchPath("data").toLocal8Bit()); }

    void archivesAndFoldersAreReadAsEnginesDo() {
        QList<ZipItem> wrapped = mod();
        for (ZipItem& item : wrapped)
            item.name.prepend("My mod/v1/");
        for (const QString& path : {writeScratch("mod é.PK3", zipOf(mod())),
                                    writeScratch("wrapped.zip", zipOf(wrapped)), writeFolder("folder")}) {
            QVERIFY(!isMeshPack(path));
            QCOMPARE(listing(path), "A LONG NAME@2 DUST@1 MAP07@3 Flats/é.png=flat");
            QCOMPARE(unwrap(Scene::open({{path}, "dust"}, Strategy::Merged))->map().sectors.size(), 2U);
        }
        QCOMPARE(
            listing(writeScratch("two.zip", zipOf({{"b.wad", mapWad("MAP01", 2)}, {"A.WAD", mapWad("MAP01", 1)}}))),
            "MAP01@2");
        QCOMPARE(listing(writeScratch("deep.zip", zipOf({{"read.me", "!"}, {"x/a.wad", mapWad()}}))),
                 "MAP01@0 read.me=!");
        QVERIFY(!isMeshPack(writeScratch("both.zip", zipOf({{"maps/a.wad", mapWad()}, {"models/a.md3", "?"}}))));
    }

    void filesOutsideTheContainerAreNotRead() {
        const QString folder = writeFolder("linked");
        QVERIFY(QFile::link(writeScratch("outside/secret.wad", mapWad("MAP09")), folder + "/secret.wad"));
        QVERIFY(QFile::link(scratchPath("outside"), folder + "/textures"));
        QCOMPARE(listing(folder), "A LONG NAME@2 DUST@1 MAP07@3 Flats/é.png=flat");
        VERIFY_ERROR(Container::open(writeScratch("out.pk3", zipOf({{"maps/../../a.wad", mapWad()}}))), "leads out");
        const OpenMap open(playableMap().map);
        VERIFY_ERROR(saveMapInto(open.map, open.location, folder, "../../X"), "cannot name a file");
    }

    void damagedAndOversizedContainersAreReported() {
        const auto open = [](const QList<ZipItem>& items) {
            return Container::open(writeScratch("bad.pk3", zipOf(items)));
        };
        VERIFY_ERROR(open({{"maps/a.wad", "text"}}), "bad.pk3/maps/a.wad: this is not a WAD");
        VERIFY_ERROR(open({{"a.wad", "1", 500 << 20}, {"b.wad", "1", 500 << 20}}), "more than 768 MiB together");
        VERIFY_ERROR(open({{"inner.pk3", zipOf(mod())}}), "an archive inside an archive");
        writeScratch("deep/" + QString("a/").repeated(40) + "x", "x");
        VERIFY_ERROR(Container::open(scratchPath("deep")), "more than 32 deep");

        VERIFY_OK(open({{"maps/map01.wad", "text"}, {"maps/map02.wad", mapWad()}}));
        const auto project = unwrap(openProject({{writeScratch("under.wad", mapWad()), scratchPath("bad.pk3")}}));
        VERIFY_OK(project->findMap("MAP02"));
        VERIFY_ERROR(project->findMap("MAP01"), "map01.wad: this is not a WAD");
    }

    void aSaveReplacesOnlyItsMapsEntry() {
        for (const QString& path : {writeScratch("saved.pk3", zipOf(mod())), writeFolder("saved")}) {
            OpenMap dust = openIn(path, "DUST");
            OpenMap root = openIn(path, "MAP07");
            OpenMap named = openIn(path, "A LONG NAME");
            dust.save();
            QVERIFY(!QFile::exists(path + ".bak1"));
            for (OpenMap* open : {&dust, &root, &named, &dust}) {
                open->map.things[{0}].angle += 10;
                open->save({.projectFolders = {scratchPath("saved")}});
            }
            QCOMPARE(listing(path), "A LONG NAME@12 DUST@21 MAP07@13 Flats/é.png=flat");
            QCOMPARE(firstNodeError(mapEntryIn(path + "/MAPS/dust.WAD")), "");

            OpenMap otherEditor = openIn(path, "DUST");
            otherEditor.map.things[{0}].angle = 7;
            otherEditor.save();
            dust.map.things[{0}].angle = 8;
            QVERIFY(saveMap(dust.map, dust.location).error().needsConfirmation);
            QVERIFY(saveMapInto(root.map, root.location, path, "DUST").error().needsConfirmation);
            root.applySaveResult(saveMapInto(root.map, root.location, path, "MAP02"));
            QCOMPARE(root.location.path(), path + "/MAPS/MAP02.wad");
            QCOMPARE(listing(path), "A LONG NAME@12 DUST@7 MAP02@13 MAP07@13 Flats/é.png=flat");
        }
    }

    void backupsOfAProjectFolderGoToTheDataFolder() {
        const QString folder = writeFolder("backed up");
        for (const auto& [map, file] : {std::pair("DUST", "/MAPS/dust.WAD"), std::pair("MAP07", "/root.wad")}) {
            const QByteArray before = fileBytes(folder + file);
            OpenMap open = openIn(folder, map);
            open.map.things[{0}].angle = 99;
            QVERIFY(open.save({.projectFolders = {folder}}).empty());
            const QString backup = backupPath(folder + file, 1, true);
            QVERIFY(backup.startsWith(scratchPath("data/wadwright/backups/")));
            QCOMPARE(fileBytes(backup), before);
        }
        OpenMap alone(folder + "/MAPS/dust.WAD");
        alone.map.things[{0}].angle = 98;
        alone.save();
        QCOMPARE(listing(folder), "A LONG NAME@2 DUST@98 MAP07@99 Flats/é.png=flat");
    }

    void saveAsCopiesTheArchiveOrTakesTheMapOut() {
        const QString path = writeScratch("first.pk3", zipOf(mod()));
        auto project = unwrap(openProject({{writeScratch("base.wad", testIwad().bytes()), path}}));
        OpenMap open = openIn(path, "DUST");
        const auto saveAs = [&](const QString& name, int angle) {
            const QString before = open.location.path();
            open.map.things[{0}].angle = angle;
            open.saveAs(scratchPath(name));
            project =
                withSavedWad(*project, before, open.location.stored()->wad, containerOf(open.location.stored()->wad));
            QCOMPARE(unwrap(project->findMap("DUST").and_then(readMap)).things[{0}].angle, angle);
            QCOMPARE(project->files.back(), scratchPath(name));
        };
        saveAs("second.pk3", 40);
        QCOMPARE(fileBytes(path), zipOf(mod()));
        saveAs("second.pk3", 45);
        QCOMPARE(listing(scratchPath("second.pk3")), "A LONG NAME@2 DUST@45 MAP07@3 Flats/é.png=flat");
        QCOMPARE(project->files.size(), 2);

        JournalEncoder entries(makeJournalHeader({}, open.location.stored(), {}));
        VERIFY_OK(Journal(scratchPath("journals")).write(entries.next(open.map, {})));
        QVERIFY(!abandonedJournals(scratchPath("journals")).at(0).mapFileChanged);

        saveAs("alone.wad", 50);
        QCOMPARE(listing(scratchPath("alone.wad")), "DUST@50");
        QCOMPARE(project->files.size(), 3);
    }

    void everyCorpusFileTakesAnEditAndNothingElseChanges() {
        const QString corpus = qEnvironmentVariable("WADWRIGHT_CORPUS");
        if (corpus.isEmpty())
            QSKIP("WADWRIGHT_CORPUS is not set");
        int count = 0;
        for (QDirIterator files(corpus + "/maps", QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++count) {
            const QString original = files.next();
            const QString path = writeScratch(files.fileName(), fileBytes(original));
            OpenMap open = openIn(path, "");
            const MapEntry before = *open.location.stored();
            open.save();
            QVERIFY2(fileBytes(path) == fileBytes(original), qPrintable(path));

            open.map.sectors[{0}].light += 1;
            open.save();
            for (const Lump& lump : before.lumps)
                if (lump.name != "SECTORS" && lump.name != "TEXTMAP")
                    QVERIFY2(lumpBytes(*open.location.stored(), lump.name) == lumpBytes(before, lump.name),
                             qPrintable(path + ' ' + lump.name.c_str()));

            open.map.vertices[*open.map.linedefs[{0}].start.id()].position.x += 1;
            open.save();
            const OpenMap again = openIn(path, before.name);
            QVERIFY2(fullTextOf(again.map) == fullTextOf(open.map), qPrintable(path));
            QVERIFY2(contentsExceptMap(path, before.name) == contentsExceptMap(original, before.name),
                     qPrintable(path));
            QCOMPARE(path + firstNodeError(*again.location.stored()), path);
        }
        QCOMPARE_GT(count, 0);
    }
};

WADWRIGHT_TEST(ContainerTest);

} // namespace wadwright::test

#include "container_test.moc"
