#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/trace_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace wadwright::test {
namespace {

Run run(const char* arguments) {
    return test::run(QString(arguments).split(' '));
}

QByteArray scenario() {
    return QByteArray("{'format':'wadwright-trace','version':1}\n"
                      "{'frame':10,'events':[{'op':'spawn','id':1,'model':'imp','kind':'skinned','at':[8,0,0]},"
                      "{'op':'spawn','id':2,'model':'imp','kind':'skinned','at':[16,0,0]},"
                      "{'op':'spawn','id':3,'model':'barrel','kind':'static','at':[24,0,0]}]}\n"
                      "{'events':[{'op':'kill','id':1}]}\n"
                      "{}\n")
        .replace('\'', '"');
}

} // namespace

class TraceCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        writeScratch("scène.jsonl", scenario());
        writeScratch("cut.jsonl", scenario() + "{\"eve");
        writeScratch("bad.jsonl", scenario() + "{\"events\":3}\n");
    }

    void simulateGivesEachFramesCost() {
        const Run pooled = run("simulate scène.jsonl --json");
        QCOMPARE(pooled.status, 0);
        QVERIFY(pooled["layout"] == "pooled" && pooled["frames"] == 3 && pooled["first_bad_frame"].isNull());
        QCOMPARE(pooled["faults"], QJsonArray());
        QCOMPARE(pooled["layout_ms"].toArray().size(), 3);
        QCOMPARE(run("simulate scène.jsonl --layout concat --json")["bytes_uploaded"], (QJsonArray{192, 128, 0}));
    }

    void faultsGiveStatus1InTheReplayAndInItsRecording() {
        const Run live = run("simulate scène.jsonl --layout legacy --record légacy.jsonl --json");
        QCOMPARE(live.status, 1);
        QCOMPARE(live["first_bad_frame"], 11);
        const QJsonValue past = live["faults"][0];
        QVERIFY(past["frame"] == 11 && past["kind"] == "range-past-end" && past["model"] == "barrel" &&
                past["slot"] == 2 && past["entity"].isNull());
        QVERIFY(live["faults"][1]["kind"] == "not-drawn" && live["faults"][1]["entity"] == 3);

        const Run recorded = run("inspect légacy.jsonl --json");
        QCOMPARE(recorded.status, 1);
        QCOMPARE(recorded["faults"], live["faults"]);
        QVERIFY(run("inspect légacy.jsonl")
                    .out.contains(
                        "imp 1 was killed and 2 matrices moved down by one, but the range of barrel kept its offset"));
        QCOMPARE(run("simulate légacy.jsonl --layout manager --record cured.jsonl").status, 0);
        QCOMPARE(run("inspect cured.jsonl").out,
                 "3 frames, no faults.\nChecked in 3 frames: 6 draws, 7 slots, 7 entities.\n");
    }

    void findsTheExampleEnginesBug_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("inline") << QStringList{};
        QTest::newRow("dumps") << QStringList{"--raw"};
    }
    void findsTheExampleEnginesBug() {
        QFETCH(QStringList, flags);
        flags << scratchPath("arena.jsonl");
        QCOMPARE(QProcess::execute(WADWRIGHT_EXAMPLE_ENGINE, flags), 0);
        const Run faulty = run("inspect arena.jsonl");
        QVERIFY(faulty.status == 1 && faulty.err.isEmpty());
        QVERIFY2(faulty.out.startsWith("350 frames, 230 with faults. The first is frame 120:\n"
                                       "cinderling 18 was killed and 132 matrices moved down by one, but the ranges of "
                                       "barrel, lamp and pillar kept their offsets."),
                 faulty.out);

        QCOMPARE(QProcess::execute(WADWRIGHT_EXAMPLE_ENGINE, flags << "--mended"), 0);
        const Run fixedRun = run("inspect arena.jsonl");
        QVERIFY(fixedRun.status == 0 && fixedRun.err.isEmpty());
        QCOMPARE(fixedRun.out,
                 "350 frames, no faults.\nChecked in 350 frames: 2100 draws, 51020 slots, 51020 entities.\n");
    }

    void inspectListsEpisodesAndCanBeNarrowed() {
        writeTrace(meshEngineFrames(), {}, "meshes.jsonl");
        const Run all = run("inspect meshes.jsonl --json");
        QVERIFY(all.status == 1 && all["checked"]["frames"] == 6 && all["checked"]["draws"] == 10);
        QVERIFY(all["episodes"][0]["last_frame"] == 3 && all["episodes"][1]["kinds"] == QJsonArray{"stale-slot"});
        QVERIFY(all["faults"][0]["buffer"] == "mesh" && all["buffers"][1]["uploaded"] == 6);
        QCOMPARE(run("inspect meshes.jsonl --from 4 --json")["first_bad_frame"], 5);
        QCOMPARE(run("inspect meshes.jsonl --ignore stale-slot --ignore unallocated-read").status, 0);
        writeTrace({threeEntities().replace("[10,0,0]", "[10.25,0,0]") + ',' + threeEntitiesDrawn()}, {}, "off.jsonl");
        QCOMPARE(run("inspect off.jsonl").status, 1);
        QCOMPARE(run("inspect off.jsonl --tolerance 0.5").status, 0);
    }

    void noValidateSkipsValidation() {
        const Run timed = run("simulate scène.jsonl --layout legacy --no-validate --json");
        QVERIFY(timed.status == 0 && timed["validated"] == false && timed["faults"] == QJsonArray());
    }

    void aCutOffLineIsAWarning() {
        const Run cut = run("simulate cut.jsonl --json");
        QVERIFY(cut.status == 0 && cut["frames"] == 3 && cut.err.contains("warning: cut.jsonl: line 5"));
    }

    void aRefusalWritesNothing_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, const char* cause) {
            QTest::newRow(cause) << QString(arguments) << QString(cause);
        };
        row("inspect scène.jsonl --json", "wadwright simulate");
        row("inspect cut.jsonl --ignore stale", "no kind of fault \"stale\"");
        row("inspect cut.jsonl --from start", "needs a frame number");
        row("inspect cut.jsonl --tolerance=-1", "a distance of 0 or more");
        row("inspect gone.jsonl", "gone.jsonl: cannot read it");
        row("inspect cut.jsonl bad.jsonl", "one trace");
        row("simulate scène.jsonl --layout best --record out/new.jsonl", "no layout \"best\"");
        row("simulate bad.jsonl --record out/new.jsonl", "line 5: events must be a list");
        row("simulate bad.jsonl --record out/old.jsonl --force", "bad.jsonl: line 5");
        row("simulate scène.jsonl --record out/gone/new.jsonl", "cannot write it");
        row("simulate scène.jsonl --record ./scène.jsonl", "would replace");
    }
    void aRefusalWritesNothing() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, cause);
        const QFile old(writeScratch("out/old.jsonl", "old"));
        const Run refused = run(qUtf8Printable(arguments));
        QVERIFY2(refused.err.contains(cause.toUtf8()), refused.err);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.out.isEmpty() && old.size() == 3);
        QCOMPARE(QDir(scratchPath("out")).entryList(QDir::Files | QDir::Hidden), QStringList{"old.jsonl"});
    }
};

WADWRIGHT_TEST(TraceCommandsTest);

} // namespace wadwright::test

#include "trace_commands_test.moc"
