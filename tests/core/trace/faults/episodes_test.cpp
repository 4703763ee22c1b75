#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/trace_text.h"

namespace wadwright::test {

class EpisodesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCauseIsAnEpisodeWithItsOwnExplanation() {
        const TraceReport report = unwrap(inspectText(meshEngineFrames()));
        QCOMPARE(report.episodes.size(), 2U);
        const Episode& freed = report.episodes[0];
        QVERIFY(freed.firstFrame == 2 && freed.lastFrame == 3 && freed.explanation.contains("evict.c:5"));
        QCOMPARE(kindNames(freed.kinds), "unallocated-read");
        QVERIFY(report.episodes[1].firstFrame == 5 && report.episodes[1].explanation.contains("die.c:4"));
    }

    void aSecondBugDoesNotHideBehindTheFirst() {
        QStringList frames = meshEngineFrames();
        frames.removeAt(4);
        const TraceReport report = unwrap(inspectText(frames));
        QCOMPARE(report.episodes.size(), 2U);
        QVERIFY(report.episodes[0].frames == 3 && report.episodes[1].firstFrame == 4);
        QCOMPARE(kindNames(report.episodes[1].kinds), "stale-slot");
    }

    void aStaleSlotOfADeadEntityIsAnotherBugThanAMissedMove() {
        const TraceReport report = unwrap(inspectText(
            {threeEntities() + ',' + threeEntitiesDrawn(), "'events':[{'op':'move','id':1,'at':[5,0,0]}]", "",
             "'events':[{'op':'kill','id':2}],'writes':[{'first':0,'matrices':[" + matrixText(5) + "]}]", ""}));
        QCOMPARE(report.episodes.size(), 2U);
        QVERIFY(report.episodes[0].lastFrame == 2 &&
                report.episodes[0].explanation.contains("still holds its old position"));
        QVERIFY(report.episodes[1].frames == 2 && report.episodes[1].explanation.contains("the dead imp 2"));
    }

    void oneBugInAlternatingBuffersIsOneEpisode() {
        QStringList frames{
            "'events':[" + spawnText(1, "imp", 0) +
            "],'buffers':[{'name':'0','kind':'instance','count':1},{'name':'1','kind':'instance','count':1}],"
            "'writes':[{'buffer':'0','first':0,'matrices':[" +
            matrixText(0) + "]}],'ranges':[{'model':'imp','buffer':'0','first':0,'count':1}]"};
        for (int x = 1; x < 6; ++x)
            frames << QString("'events':[{'op':'move','id':1,'at':[%1,0,0]}],'writes':[{'buffer':'%2','first':0,'"
                              "matrices':[%4]}],"
                              "'ranges':[{'model':'imp','buffer':'%3','first':0,'count':1}]")
                          .arg(x)
                          .arg(x % 2)
                          .arg(1 - x % 2)
                          .arg(matrixText(x));
        const TraceReport report = unwrap(inspectText(frames));
        QVERIFY(report.episodes.size() == 1 && report.episodes[0].frames == 5);
    }

    void oneMatrixThatMatchesByChanceDoesNotBlameTheOffsets() {
        const QString imps = "'events':[" + spawnText(4, "imp", 40) + ',' + spawnText(5, "imp", 50) +
                             "],'count':5,'writes':[{'first':3,'matrices':[" + matrixText(40) + ',' + matrixText(50) +
                             "]},{'first':2,'matrices':[" + matrixText(30) +
                             "]}],'ranges':[{'model':'imp','first':0,'count':5}]";
        const TraceReport report =
            unwrap(inspectText({(threeEntities() + ',' + threeEntitiesDrawn()).replace("crate", "imp"), imps,
                                "'ranges':[{'model':'imp','first':0,'count':5,'parent':" + matrixText(-40) + "}]"}));
        QCOMPARE(report.firstBadFrame, 2);
        QVERIFY2(report.explanation.starts_with("imp is drawn from slot 0 at (-30, 0, 0)"), report.explanation.c_str());
    }

    void anExplanationLeavesOutEventsOfOtherBuffers() {
        const TraceReport report = unwrap(inspectText(
            {"'events':[" + spawnText(1, "imp", 0) + ',' + spawnText(2, "crate", 9) +
                 "],'count':1,'writes':[{'first':0,'matrices':[" + matrixText(0) +
                 "]}],'ranges':[{'model':'imp','first':0,'count':1},{'model':'crate'}]",
             "'events':[{'op':'kill','id':2}],'writes':[{'first':0,'matrices':[" + matrixText(77) + "]}]"}));
        QVERIFY2(report.explanation.starts_with("imp is drawn from slot 0 at (77, 0, 0)"), report.explanation.c_str());
    }

    void aMisspeltKeyMustNotHideTheSlots() {
        const QString correct = threeEntities() + ',' + threeEntitiesDrawn();
        VERIFY_ERROR(inspectText({QString(correct).replace("events", "evnets")}), "no slot could be checked");
        VERIFY_ERROR(inspectText({QString(correct).replace("'matrices'", "'count':3,'matrixes'")}),
                     "no slot could be checked");
        QCOMPARE(unwrap(inspectText({correct + ",'uplaods':[]", "'evnets':[]"})).warnings.size(), 1U);
        QCOMPARE(unwrap(inspectText({QString(correct).replace("events", "statistics")})).warnings.size(), 1U);
        VERIFY_ERROR(inspectText({"'count':0,'ranges':[{'model':'imp','first':0,'count':0}]"}),
                     "nothing could be checked");
    }

    void aRunCanBeNarrowed() {
        FaultKinds ignored;
        ignored.set(std::to_underlying(FaultKind::UnallocatedRead));
        QCOMPARE(faultsIn(meshEngineFrames(), {}, {.ignored = ignored}), "5 stale-slot");
        QCOMPARE(faultsIn(meshEngineFrames(), {}, {.from = 3}), "3 unallocated-read, 5 stale-slot");
        QVERIFY(faultsIn(meshEngineFrames(), {}, {.from = 6}).endsWith("it has no frame from 6 on"));
        const QStringList inexact{threeEntities() + ',' + threeEntitiesDrawn(),
                                  "'writes':[{'first':0,'matrices':[" + matrixText(10.2) + "]}]"};
        QCOMPARE(faultsIn(inexact, "'tolerance':0.1"), "1 stale-slot, 1 not-drawn");
        QCOMPARE(faultsIn(inexact, "'tolerance':0.1", {.tolerance = 0.25}), "");
    }

    void theReportCountsWhatWasCheckedAndUploaded() {
        const TraceReport report = unwrap(inspectText(meshEngineFrames().first(2)));
        QVERIFY(report.checked.draws == 4 && report.checked.slots == 4 && report.checked.entities == 4);
        const BufferReport& instances = report.buffers.at(0);
        QVERIFY(instances.written == 3 && instances.uploadCalls == 2 && instances.uploaded == 4);
        QCOMPARE(instances.unchanged, 1U);
    }

    void aTraceWithNothingToCheckIsRefused() {
        VERIFY_ERROR(inspectText({}), "it has a header but no frames");
        VERIFY_ERROR(inspectText({"", ""}), "nothing could be checked");
        const QString misspelt = (threeEntities() + ',' + threeEntitiesDrawn())
                                     .replace("events", "evnts")
                                     .replace("ranges", "range")
                                     .replace("writes", "write");
        VERIFY_ERROR(inspectText({misspelt}), "may be misspelt");
        VERIFY_ERROR(inspectText({misspelt}), R"("evnts" (the nearest known key is "events"))");
        VERIFY_ERROR(inspectText({threeEntities() + ',' + threeEntitiesDrawn(), "'errors':['the disk is full']"}),
                     "the disk is full");
    }

    void aVersion1TraceMayUseTheNewKeysForItself() {
        const QString trace =
            "{'format':'wadwright-trace','version':1}\n{" + threeEntities() + ',' + threeEntitiesDrawn() + "}\n";
        const auto inspect = [&](QString text) {
            return inspectTrace(writeScratch("old.jsonl", text.replace('\'', '"').toUtf8()).toStdU16String());
        };
        const TraceReport report = unwrap(inspect(trace + "{'heap':4096,'view':'first person'}\n"));
        QVERIFY(report.frames == 2 && report.faults.empty() && report.warnings.size() == 1);
        VERIFY_ERROR(inspectText({"'heap':4096"}), "heap must be a list");
    }
};

WADWRIGHT_TEST(EpisodesTest);

} // namespace wadwright::test

#include "episodes_test.moc"
