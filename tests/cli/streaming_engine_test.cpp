#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

namespace wadwright::test {
namespace {

Run inspectStreaming(const QStringList& flags) {
    const int status = QProcess::execute(WADWRIGHT_STREAMING_ENGINE, flags + QStringList{scratchPath("road.jsonl")});
    return status == 0 ? run({"inspect", "road.jsonl", "--json"}) : Run{};
}

/// Leaves out what depends on frames that a ring has not kept: the message, and which of two overlapping allocations
/// came later.
QStringList streamingFaultsFrom(const Run& report, int firstFrame) {
    QStringList faults;
    for (const QJsonValue value : report["faults"].toArray()) {
        QJsonObject fault = value.toObject();
        fault.remove("message");
        if (fault["kind"] == "allocation-overlap")
            fault["entity"] = fault["model"] = QJsonValue();
        if (fault["frame"].toInt() >= firstFrame)
            faults << QJsonDocument(fault).toJson(QJsonDocument::Compact);
    }
    faults.sort();
    return faults;
}

} // namespace

class StreamingEngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isCleanByDefault() {
        for (const auto& [flags, frames] : {std::pair{QStringList{}, 480},
                                            {{"--raw"}, 480},
                                            {{"--last", "200"}, 200},
                                            {{"--raw", "--last", "1"}, 1}}) {
            const Run report = inspectStreaming(flags);
            QVERIFY2(report.status == 0 && report.err.isEmpty(), report.out.left(600) + report.err);
            QCOMPARE(report["frames"], frames);
        }
    }

    void eachBugIsFoundInEveryMode_data() {
        QTest::addColumn<QString>("bug");
        for (const char* bug : {"wrong-transform", "not-uploaded", "allocation-overlap", "allocation-failed",
                                "unallocated-read", "bad-index", "wrong-joints", "leak"})
            QTest::newRow(bug) << QString(bug);
    }
    void eachBugIsFoundInEveryMode() {
        QFETCH(const QString, bug);
        const Run text = inspectStreaming({"--bug", bug});
        QCOMPARE(text.status, 1);
        QCOMPARE(text["faults"][0]["kind"].toString(), bug);
        QCOMPARE(inspectStreaming({"--bug", bug, "--raw"})["faults"], text["faults"]);

        const QJsonArray faults = text["faults"].toArray();
        const int firstKept = faults[faults.size() / 2].toObject()["frame"].toInt();
        const Run ring = inspectStreaming({"--bug", bug, "--raw", "--last", QString::number(480 - firstKept)});
        QVERIFY2(ring.err.isEmpty(), ring.err);
        QCOMPARE(streamingFaultsFrom(ring, 0), streamingFaultsFrom(text, firstKept));
    }

#ifdef Q_OS_UNIX
    void aFailedWriteEndsTheTraceWithAnError() {
        for (const char* flags : {"", "--raw"}) {
            QProcess engine;
            engine.start("sh", {"-c", R"(trap '' XFSZ; ulimit -f 999; exec "$0" $1 "$2")", WADWRIGHT_STREAMING_ENGINE,
                                flags, scratchPath("full.jsonl")});
            QVERIFY(engine.waitForFinished());
            QCOMPARE(engine.exitCode(), 1);
            QCOMPARE(engine.readAllStandardError().count("the trace is incomplete"), 1);
            const Run report = run({"inspect", "full.jsonl"});
            QVERIFY2(report.status != 0 && (report.out + report.err).contains("The recorder stopped"),
                     report.out + report.err);
        }
    }
#endif
};

WADWRIGHT_TEST(StreamingEngineTest);

} // namespace wadwright::test

#include "streaming_engine_test.moc"
