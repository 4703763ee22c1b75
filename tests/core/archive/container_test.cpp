#include "core/archive/backups.h"
#include "core/archive/container.h"
#include "core/map/udmf_writer.h"
#include "core/play/test_play.h"
#include "core/recovery/journal.h"
#include "core/scene/saved_project.h"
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

/// Its maps with their player's angles, then its other files with their contents.
QString listing(const QString& path) {
    const auto container = must(Container::open(path));
    QStringList parts;
    for (const MapEntry& entry : mapsIn(*container))
        parts << QString::fromStdString(formatted("{}@{}", entry.name, must(readMap(entry)).things[{0}].angle));
    for (const Container::Entry& entry : container->entries())
        parts << entry.path + '=' + must(container->read(entry));
    return parts.join(' ');
}

OpenMap openIn(const QString& path, const std::string& name) {
    const MapEntry entry = must(must(openProject({{path}}))->findMap(name));
    OpenMap open(must(readMap(entry)));
    open.home = MapHome(entry);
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

/// Every lump but the map's own and its GL nodes, which go stale with them, and every other file.
QByteArrayList allBut(const QString& path, const std::string& map) {
    const auto container = must(Container::open(path));
    QByteArrayList parts;
    for (const auto& wad : container->allWads()) {
        const auto own = mapIn(wad, map);
        for (const Lump& lump : wad->lumps())
            if (!own || (!lump.name.starts_with("GL_") && (&lump <= &own->marker() || &lump > &own->lumps.back())))
                parts << QByteArray::fromStdString(lump.name) + QByteArrayView(lump.bytes);
    }
    for (const Container::Entry& entry : container->entries())
        parts << entry.path.toUtf8() + must(container->read(entry));
    return parts;
}

std::string everythingIn(const Map& map) {
    std::string text = must(writeUdmfMap(map));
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
            QCOMPARE(must(Scene::open({{path}, "dust"}, Strategy::Merged))->map().sectors.size(), 2U);
        }
        QCOMPARE(
            listing(writeScratch("two.zip", zipOf({{"b.wad", mapWad("MAP01", 2)}, {"A.WAD", mapWad("MAP01", 1)}}))),
            "MAP01@2");
        QCOMPARE(listing(writeScratch("deep.zip", zipOf({{"read.me", "!"}, {"x/a.wad", mapWad()}}))),
                 "MAP01@0 read.me=!");
        QVERIFY(!isMeshPack(writeScratch("both.zip", zipOf({{"maps/a.wad", mapWad()}, {"models/a.md3", "?"}}))));
    }

    void nothingOutsideIsRead() {
        const QString folder = writeFolder("linked");
        QVERIFY(QFile::link(writeScratch("outside/secret.wad", mapWad("MAP09")), folder + "/secret.wad"));
        QVERIFY(QFile::link(scratchPath("outside"), folder + "/textures"));
        QCOMPARE(listing(folder), "A LONG NAME@2 DUST@1 MAP07@3 Flats/é.png=flat");
        VERIFY_ERROR(Container::open(writeScratch("out.pk3", zipOf({{"maps/../../a.wad", mapWad()}}))), "leads out");
        const OpenMap open(playableMap().map);
        VERIFY_ERROR(saveMapInto(open.map, open.home, folder, "../../X"), "cannot name a file");
    }

    void damageAndExcessAreNamed() {
        const auto open = [](const QList<ZipItem>& items) {
            return Container::open(writeScratch("bad.pk3", zipOf(items)));
        };
        VERIFY_ERROR(open({{"maps/a.wad", "text"}}), "bad.pk3/maps/a.wad: this is not a WAD");
        VERIFY_ERROR(open({{"a.wad", "1", 500 << 20}, {"b.wad", "1", 500 << 20}}), "more than 768 MiB together");
        VERIFY_ERROR(open({{"inner.pk3", zipOf(mod())}}), "an archive inside an archive");
        writeScratch("deep/" + QString("a/").repeated(40) + "x", "x");
        VERIFY_ERROR(Container::open(scratchPath("deep")), "more than 32 deep");

        VERIFY_OK(open({{"maps/map01.wad", "text"}, {"maps/map02.wad", mapWad()}}));
        const auto project = must(openProject({{writeScratch("under.wad", mapWad()), scratchPath("bad.pk3")}}));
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
            QCOMPARE(nodeFault(entryIn(path + "/MAPS/dust.WAD")), "");

            OpenMap rival = openIn(path, "DUST");
            rival.map.things[{0}].angle = 7;
            rival.save();
            dust.map.things[{0}].angle = 8;
            QVERIFY(saveMap(dust.map, dust.home).error().isQuestion);
            QVERIFY(saveMapInto(root.map, root.home, path, "DUST").error().isQuestion);
            root.take(saveMapInto(root.map, root.home, path, "MAP02"));
            QCOMPARE(root.home.path(), path + "/MAPS/MAP02.wad");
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
        auto project = must(openProject({{writeScratch("base.wad", testIwad().bytes()), path}}));
        OpenMap open = openIn(path, "DUST");
        const auto saveAs = [&](const QString& name, int angle) {
            const QString before = open.home.path();
            open.map.things[{0}].angle = angle;
            open.saveAs(scratchPath(name));
            project = withSavedWad(*project, before, open.home.stored()->wad, containerOf(open.home.stored()->wad));
            QCOMPARE(must(project->findMap("DUST").and_then(readMap)).things[{0}].angle, angle);
            QCOMPARE(project->files.back(), scratchPath(name));
        };
        saveAs("second.pk3", 40);
        QCOMPARE(fileBytes(path), zipOf(mod()));
        saveAs("second.pk3", 45);
        QCOMPARE(listing(scratchPath("second.pk3")), "A LONG NAME@2 DUST@45 MAP07@3 Flats/é.png=flat");
        QCOMPARE(project->files.size(), 2);

        JournalEntries entries(journalSubject({}, open.home.stored(), {}));
        VERIFY_OK(Journal(scratchPath("journals")).write(entries.next(open.map, {})));
        QVERIFY(!abandonedJournals(scratchPath("journals")).at(0).homeChanged);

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
            const MapEntry before = *open.home.stored();
            open.save();
            QVERIFY2(fileBytes(path) == fileBytes(original), qPrintable(path));

            open.map.sectors[{0}].light += 1;
            open.save();
            for (const Lump& lump : before.lumps)
                if (lump.name != "SECTORS" && lump.name != "TEXTMAP")
                    QVERIFY2(lumpBytes(*open.home.stored(), lump.name) == lumpBytes(before, lump.name),
                             qPrintable(path + ' ' + lump.name.c_str()));

            open.map.vertices[*open.map.linedefs[{0}].start.id()].position.x += 1;
            open.save();
            const OpenMap again = openIn(path, before.name);
            QVERIFY2(everythingIn(again.map) == everythingIn(open.map), qPrintable(path));
            QVERIFY2(allBut(path, before.name) == allBut(original, before.name), qPrintable(path));
            QCOMPARE(path + nodeFault(*again.home.stored()), path);
        }
        QCOMPARE_GT(count, 0);
    }
};

WADWRIGHT_TEST(ContainerTest);

} // namespace wadwright::test

#include "container_test.moc"
