#include "core/map/udmf/udmf_reader.h"
#include "core/recovery/journal.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QProcess>

namespace wadwright::test {
namespace {

/// Adds a thing with the angle `mark`, and gives a sector a new texture.
ChangeSet edit(Map& map, int mark) {
    map.sectors[{0}].floorTexture = map.names.intern(formatted("NEW{}", mark));
    return {.sectors = {{0}}, .things = {map.things.add({.angle = mark})}};
}

/// Extends Journal with a function that writes each entry immediately.
struct Recorder : Journal {
    Recorder(const QString& folder, const JournalHeader& header) : Journal(folder), entries(header) {}

    Result<> record(const Map& map, const ChangeSet& changes) { return write(entries.next(map, changes)); }

    JournalEncoder entries;
};

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

    QString m_folder = scratchPath("journals");

private Q_SLOTS:
    void init() { QVERIFY(QDir(m_folder).removeRecursively()); }

    void recoversAMapThatWasNeverSaved() {
        Map map = playableMap().map;
        const JournalHeader header = makeJournalHeader({"game.wad"}, {}, "MAP01");
        {
            Recorder journal(m_folder, header);
            QVERIFY(!QFile::exists(journal.path()));
            VERIFY_OK(journal.record(map, edit(map, 1)));
            const qint64 start = QFile(journal.path()).size();
            VERIFY_OK(journal.record(map, edit(map, 2)));
            QVERIFY(QFile(journal.path()).size() - start < 200);
            map.things.remove({1});
            map.linedefs[{2}].back = Ref<Sidedef>::fromFile(700, 0);
            VERIFY_OK(journal.record(map, {.linedefs = {{2}}, .things = {{1}}}));
            QVERIFY(abandonedJournals(m_folder).empty());
        }
        const auto found = abandonedJournals(m_folder);
        QCOMPARE(found.size(), 1U);
        QVERIFY(abandonedJournals(m_folder).empty());
        VERIFY_OK(found[0].contents);
        QVERIFY(found[0].contents->header == header && !found[0].mapFileChanged);
        QVERIFY(unwrap(writeBinaryMap(found[0].contents->map)) == unwrap(writeBinaryMap(map)));
        found[0].discard();
        QVERIFY(!QFile::exists(found[0].path));
    }

    void keepsUnknownFields() {
        const Map map = unwrap(readUdmfMap(R"(namespace = "zdoom"; odd { a = 1; }
            thing { x = 0.25; y = 0; type = 1; arg3 = 4; ambush = true; b = true; i = 5; r = 0.5; s = "é"; })"));
        const Map read = unwrap(readJournal(journalSnapshot({}, map))).map;
        QVERIFY(read.format == MapFormat::Udmf && read.fields == map.fields);
        QVERIFY(read.things[{0}] == map.things[{0}]);
        QVERIFY(read.foreignBlocks.at(0).fields == map.foreignBlocks[0].fields);
    }

    void recordsBeforeATornOrDamagedOneAreRecovered() {
        Map map = playableMap().map;
        const auto change = [&](int mark) {
            const std::uint32_t names = map.names.size();
            return journalChange(map, edit(map, mark), names);
        };
        const QByteArray start = journalSnapshot({}, map);
        const QByteArray first = start + change(1);
        const QByteArray whole = first + change(2);
        QCOMPARE(unwrap(readJournal(whole)).map.things.size(), 3U);
        for (qsizetype size = 0; size < whole.size(); ++size) {
            QByteArray damaged = whole;
            damaged[size] = static_cast<char>(damaged[size] ^ 0x10);
            for (const QByteArray& bytes : {whole.first(size), damaged}) {
                const auto read = readJournal(bytes);
                QCOMPARE(read ? read->map.things.size() : 0U, size < start.size() ? 0U : size < first.size() ? 1U : 2U);
            }
        }
        QByteArray newer = whole;
        newer[21] = 2;
        VERIFY_ERROR(readJournal(newer), "version 2");
    }

    void followsSavesAndNoticesOtherWriters() {
        OpenMap open(playableMap().map);
        {
            Recorder journal(m_folder, makeJournalHeader({}, {}, "MAP01"));
            open.map.things.remove({0});
            VERIFY_OK(journal.record(open.map, edit(open.map, 1)));
            open.saveAs(scratchPath("home.wad"));
            journal.remove();
            journal.entries = JournalEncoder(makeJournalHeader({open.location.path()}, open.location.stored(), {}));
            QVERIFY(QDir(m_folder).isEmpty());
            VERIFY_OK(journal.record(open.map, edit(open.map, 2)));
        }
        QVERIFY(!abandonedJournals(m_folder).at(0).mapFileChanged);
        OpenMap other(open.location.path());
        other.map.things[{0}].angle = 77;
        other.save();
        const AbandonedJournal found = abandonedJournals(m_folder).at(0);
        QVERIFY(found.mapFileChanged);
        other.map = unwrap(found.contents).map;
        other.save();
        open.saveAs(scratchPath("uninterrupted.wad"));
        QCOMPARE(fileBytes(other.location.path()), fileBytes(open.location.path()));
    }

    void takesOverTheLockOfADeadEditor() {
        const Map map = playableMap().map;
        Recorder journal(m_folder, {});
        VERIFY_OK(journal.record(map, {}));
        QProcess ended;
        ended.start("true");
        const qint64 pid = ended.processId();
        QVERIFY(ended.waitForFinished());
        const QByteArray lock = fileBytes(journal.path() + ".lock");
        writeScratch("journals/dead.journal.lock", QByteArray::number(pid) + lock.sliced(lock.indexOf('\n')));
        const QString dead = writeScratch("journals/dead.journal", fileBytes(journal.path()));
        const auto found = abandonedJournals(m_folder);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].path, dead);
    }

    void aStaleLockDoesNotHideAJournal_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("empty") << "left.journal.lock" << QByteArray();
        QTest::newRow("damaged") << "left.journal.lock" << QByteArray(40, '\0');
        QTest::newRow("another machine's") << "left.journal.lock" << QByteArray("77\nwadwright\nelsewhere\nabc\ndef\n");
        QTest::newRow("a reused process id") << "left.journal.lock" << QByteArray("own");
        QTest::newRow("cannot be made") << "left.journal.lock/file" << QByteArray();
    }

    void aStaleLockDoesNotHideAJournal() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, contents);
        Recorder running(m_folder, {});
        VERIFY_OK(running.record(playableMap().map, {}));
        writeScratch("journals/" + name, contents == "own" ? fileBytes(running.path() + ".lock") : contents);
        const QString left = writeScratch("journals/left.journal", fileBytes(running.path()));
        const auto found = abandonedJournals(m_folder);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].path, left);
        VERIFY_OK(found[0].contents);
    }

    void itsSizeIsBounded() {
        Map map = playableMap().map;
        Recorder journal(m_folder, {});
        const ChangeSet drag{.things = std::vector<ThingId>(10'000)};
        for (int step = 1; step <= 40; ++step) {
            map.things[{0}].angle = step;
            VERIFY_OK(journal.record(map, drag));
            QVERIFY(QFile(journal.path()).size() < 10 << 20);
        }
        QCOMPARE(unwrap(readJournal(fileBytes(journal.path()))).map.things[{0}].angle, 40);
    }

    void saysWhenItCannotWrite() {
        Recorder journal(writeScratch("a file", "") + "/journals", {});
        VERIFY_ERROR(journal.record({}, {}), "cannot keep a recovery journal in this folder: Not a directory");
    }

    void noChangeIsAppendedAfterAFailedWrite() {
        Map map = playableMap().map;
        Recorder journal(m_folder, {});
        VERIFY_OK(journal.record(map, {}));
        QVERIFY(QFile::rename(journal.path(), journal.path() + ".away"));
        VERIFY_ERROR(journal.record(map, edit(map, 1)), "cannot write it");
        QVERIFY(QFile::rename(journal.path() + ".away", journal.path()));
        VERIFY_ERROR(journal.record(map, edit(map, 2)), "is missing an earlier edit");
        journal.entries.restart();
        VERIFY_OK(journal.record(map, {}));
        QCOMPARE(unwrap(readJournal(fileBytes(journal.path()))).map.things.size(), 3U);
    }
};

WADWRIGHT_TEST(JournalTest);

} // namespace wadwright::test

#include "journal_test.moc"
