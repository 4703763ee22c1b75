#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/trace_text.h"

namespace wadwright::test {
namespace {

QString heapOf(const QString& operations) {
    return "'heap':[" + QString(operations).replace("{", "{'buffer':'mesh',") + ']';
}

QString drawOfVertices(int first, int count) {
    return QString("'ranges':[{'vertices':{'buffer':'mesh','first':%1,'count':%2}}]").arg(first).arg(count);
}

} // namespace

class BufferFaultsTest : public QObject {
    Q_OBJECT

    /// Vertices 0 to 9 and 20 to 29 are allocated, which leaves two holes of ten.
    const QString m_start = "'buffers':[{'name':'mesh','kind':'vertex','count':40}]," +
                            heapOf("{'op':'alloc','id':1,'first':0,'count':10,'label':'rock'},"
                                   "{'op':'alloc','id':2,'first':20,'count':10}");
    const QString m_imps = meshEngineFrames().front();

private Q_SLOTS:
    void anAllocationMustFitItsHoleAndItsBuffer() {
        const auto faultsOf = [&](const QString& operations) { return faultsIn({m_start, heapOf(operations)}); };
        QCOMPARE(faultsOf("{'op':'alloc','id':3,'first':10,'count':10}"), "");
        QCOMPARE(faultsOf("{'op':'alloc','id':3,'first':10,'count':11}"), "1 allocation-overlap");
        QCOMPARE(faultsOf("{'op':'alloc','id':3,'first':30,'count':11}"), "1 allocation-overlap");
        QCOMPARE(faultsOf("{'op':'free','id':1},{'op':'alloc','id':3,'first':5,'count':11}"), "");
        QCOMPARE(faultsOf("{'op':'alloc','id':3,'first':5,'count':11},{'op':'free','id':1}"), "1 allocation-overlap");
        QCOMPARE(faultsOf("{'op':'move','id':2,'first':9}"), "1 allocation-overlap");
        QCOMPARE(faultsOf("{'op':'move','id':2,'first':0},{'op':'move','id':1,'first':10}"), "");
        QCOMPARE(
            faultsIn({m_start, "'buffers':[{'name':'mesh','count':30}]", "'buffers':[{'name':'mesh','count':29}]"}),
            "2 allocation-overlap");
    }

    void aFailedRequestTellsFullFromFragmentedFromFaulty() {
        for (const auto& [count, cause] : {std::pair{21, "the buffer is full"},
                                           {11, "the buffer is fragmented"},
                                           {10, "it would fit at 10, so the allocator is faulty"}})
            QCOMPARE(
                unwrap(inspectText({m_start, heapOf(QString("{'op':'fail','count':%1}").arg(count))})).explanation,
                formatted(R"(a request for {} vertices in "mesh" failed with 20 free and a largest hole of 10: {})",
                          count, cause));
        QVERIFY(unwrap(inspectText(
                           {m_start, "'buffers':[{'name':'mesh','count':80}]," + heapOf("{'op':'fail','count':21}")}))
                    .explanation.contains("the buffer has grown in this frame"));
    }

    void aDrawMustReadWithinOneLiveAllocation() {
        QCOMPARE(faultsIn({m_start, drawOfVertices(2, 8), drawOfVertices(2, 9), drawOfVertices(20, 10)}),
                 "2 unallocated-read");
        QCOMPARE(faultsIn({"'buffers':[{'name':'mesh','kind':'vertex','count':40}]", drawOfVertices(0, 40),
                           drawOfVertices(1, 40)}),
                 "2 range-past-end");
        const std::string cause =
            unwrap(inspectText({m_start, heapOf("{'op':'free','id':1,'source':'evict.c:5'}"), drawOfVertices(0, 10)}))
                .explanation;
        QVERIFY2(cause.contains("rock") && cause.contains("freed in frame 1") && cause.contains("evict.c:5"),
                 cause.c_str());
    }

    void aStagedWriteNeedsAnUpload() {
        const QString move =
            "'events':[{'op':'move','id':2,'at':[9,0,0]}],'writes':[{'first':1,'matrices':[" + matrixText(9) + "]}]";
        QCOMPARE(faultsIn({m_imps, move + ",'uploads':[{'first':1,'count':1}]"}), "");
        QCOMPARE(
            faultsIn({m_imps, move + ",'uploads':[{'first':0,'count':1}]", "", "'uploads':[{'first':0,'count':4}]"}),
            "1 not-uploaded, 2 not-uploaded");
        QCOMPARE(faultsIn({m_imps, "'writes':[{'buffer':'mesh','first':6,'count':6}]",
                           "'writes':[{'buffer':'mesh','first':5,'count':1}]"}),
                 "2 not-uploaded");
    }

    void anIndexCountsFromTheDrawsFirstVertex() {
        QCOMPARE(faultsIn({m_imps, "'writes':[{'buffer':'faces','first':4,'values':[2]}]",
                           "'writes':[{'buffer':'faces','first':4,'values':[3]}]"}),
                 "2 bad-index");
        QCOMPARE(faultsIn({m_imps, "'buffers':[{'name':'faces','restart':65535}],"
                                   "'writes':[{'buffer':'faces','first':4,'values':[65535]}]"}),
                 "");
    }

    void aPaletteMustBelongToItsInstance() {
        const auto drawn = [](const char* slots, const char* firsts) {
            return QString("'ranges':[{'model':'imp','slots':%1,'joints':{'buffer':'bones','count':2,'firsts':%2}}]")
                .arg(slots, firsts);
        };
        QCOMPARE(faultsIn({m_imps, drawn("[1,0]", "[2,0]")}), "");
        QCOMPARE(faultsIn({m_imps, drawn("[1,0]", "[0,2]")}), "1 wrong-joints, 1 wrong-joints");
        QCOMPARE(faultsIn({m_imps, drawn("[0,1]", "[0,3]")}), "1 unallocated-read");
        QCOMPARE(faultsIn({m_imps, drawn("[0,1]", "[0]")}), "1 wrong-joints");
        const QString together = "'events':[{'op':'move','id':2,'at':[64,0,0]}],'writes':[{'first':1,'matrices':[" +
                                 matrixText(64) + "]}],'uploads':[{'first':1,'count':1}],";
        QCOMPARE(faultsIn({m_imps, together + drawn("[0,1]", "[2,0]")}), "");
        QCOMPARE(faultsIn({m_imps, together + drawn("[0,1]", "[0,0]")}), "1 wrong-joints");
    }

    void aLeakIsFound120FramesAfterItsEntityEnded() {
        QStringList frames{m_imps, "'events':[{'op':'kill','id':2}],'ranges':[{'model':'imp','first':0,'count':1}]"};
        frames += QStringList(120, QString());
        QCOMPARE(faultsIn(frames), "121 leak");
        frames.back() = "'heap':[{'op':'free','buffer':'bones','id':2}]";
        QCOMPARE(faultsIn(frames), "");
    }
};

WADWRIGHT_TEST(BufferFaultsTest);

} // namespace wadwright::test

#include "buffer_faults_test.moc"
