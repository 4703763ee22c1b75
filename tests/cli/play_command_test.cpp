#include "tests/cli/program.h"
#include "tests/support/demo_runner.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"

#include <QProcess>

namespace wadwright::test {
namespace {

QString savedWithNodes(const QString& name) {
    OpenMap open(playableMap().map);
    open.saveAs(scratchPath(name));
    return open.location.path();
}

QStringList commandOf(const Run& played) {
    return played["command"].toVariant().toStringList();
}

} // namespace

class PlayCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDryRunNamesTheUsersOwnFilesAndStartsNothing() {
        const QString iwad = freedoomIwad("freedoom2");
        const QString wad = savedWithNodes("own.wad");
        const Engine engine = mockEngine("dsda-doom", {}, "touch started");
        const Run played = run({"play", iwad, "own.wad", "--engine", engine.program, "--skill", "4", "--port", "boom",
                                "--dry-run", "--json"});
        QCOMPARE(played.status, 0);
        QCOMPARE(commandOf(played), (QStringList{engine.program, "-iwad", iwad, "-file", wad, "-complevel", "9",
                                                 "-skill", "4", "-warp", "1"}));
        QVERIFY(played["folder"].isNull() && !QFile::exists(scratchPath("started")));
        QCOMPARE(commandOf(run({"play", iwad, "--map", "map07", "--dry-run", "--json"})).mid(1),
                 (QStringList{"-iwad", iwad, "-complevel", "2", "-skill", "3", "-warp", "7"}));
    }

    void theCommandOfADryRunWorksAfterwards() {
        const QString withoutNodes = WadBuilder().addMap(playableMap().map).write("no nodes.wad");
        for (const Engine& engine : testEngines()) {
            const Run played = run(
                {"play", freedoomIwad("freedoom2"), withoutNodes, "--engine", engine.program, "--dry-run", "--json"});
            const QString folder = played["folder"].toString();
            QVERIFY(!folder.isEmpty() && played.err.contains(folder.toUtf8()));
            QVERIFY(reachesExit(engine, commandOf(played).mid(1), "MAP01", PlayerInput().forward(80).use()));
            QVERIFY(QDir(folder).removeRecursively());
        }
    }

    void thePrintedCommandIsQuotedForTheShell() {
        const QString wad = savedWithNodes("it's $a map; really.wad");
        const Engine engine = mockEngine("my engine", {}, R"(printf %s "$4")");
        QProcess shell;
        shell.start("sh",
                    {"-c", run({"play", freedoomIwad("freedoom2"), wad, "--engine", engine.program, "--dry-run"}).out});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAll(), wad.toUtf8());
    }

    void waitsForTheEngineAndCleansUp() {
        const QString wad = WadBuilder().addMap(playableMap().map).write("waited.wad");
        const auto play = [&](const QByteArray& commands) {
            return run({"play", freedoomIwad("freedoom2"), wad, "--engine", mockEngine("engine", {}, commands).program,
                        "--json"});
        };
        const Run played = play(R"(echo chatter; cp "$5" got.wad)");
        QCOMPARE(played.status, 0);
        QVERIFY(played.err.contains("chatter"));
        QCOMPARE(firstNodeError(mapEntryIn(scratchPath("got.wad"))), "");
        QVERIFY(!QFile::exists(commandOf(played).at(5)));
        const Run failed = play("exit 3");
        QVERIFY(failed.status == 1 && failed.err.contains("failed with status 3"));
    }

    void theEngineEndsIfTheProgramIsKilled() {
        const QByteArray inner = R"(trap "touch ended; exit" TERM; kill -KILL $0; sleep 60 & wait)";
        const Engine wrapper = mockEngine("wrapper", {}, "sh -c '" + inner + "' $PPID; true");
        QCOMPARE(run({"play", freedoomIwad("freedoom2"), "--engine", wrapper.program}).status, -1);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratchPath("ended")), 30'000);
    }

    void refusesWhatItCannotPlay() {
        const auto refusal = [](const QStringList& arguments) {
            const Run played = run(QStringList{"play", freedoomIwad("freedoom2"), "--dry-run"} + arguments);
            return played.status == 2 && played.out.isEmpty() ? played.err : "no refusal";
        };
        QVERIFY(refusal({"--skill", "6"}).contains("use 1 to 5"));
        QVERIFY(refusal({"--skill", "hard"}).contains("use 1 to 5"));
        QVERIFY(refusal({"--port", "quake"}).contains("there is no port"));
        QVERIFY(refusal({"--map", "MAP99"}).contains("there is no map MAP99"));
        QVERIFY(refusal({"--engine", "./absent"}).contains("no such program"));
        QVERIFY(refusal({"--engine", "chocolate-heretic"}).contains("does not play Doom"));
    }
};

WADWRIGHT_TEST(PlayCommandTest);

} // namespace wadwright::test

#include "play_command_test.moc"
