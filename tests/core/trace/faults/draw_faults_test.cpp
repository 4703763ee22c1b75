// Each way of drawing is tried with a correct trace, and with the nearest trace that is wrong.

#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/trace_text.h"

namespace wadwright::test {
namespace {

QString drawnWith(const QString& draws) {
    return threeEntities() + ",'ranges':[" + draws + ",{'model':'crate','first':2,'count':1}]";
}

QString crateWrittenAs(const QString& matrix) {
    return "'writes':[{'first':2,'matrices':[" + matrix + "]}]";
}

} // namespace

class DrawFaultsTest : public QObject {
    Q_OBJECT

    const QString m_start = threeEntities() + ',' + threeEntitiesDrawn();

private Q_SLOTS:
    void passesMeshesAndListsOfSlots_data() {
        QTest::addColumn<QString>("draws");
        QTest::addColumn<QString>("faults");
        const auto row = [](const char* name, const QString& draws, const char* faults) {
            QTest::newRow(name) << draws << QString(faults);
        };
        const QString both = "{'model':'imp','first':0,'count':2}";
        row("repeated draw", both + ',' + both, "");
        row("shadow pass", both + ",{'model':'imp','first':1,'count':1,'pass':'shadow'}", "");
        row("overlap in one pass", both + ",{'model':'imp','first':1,'count':1}", "0 range-overlap");
        row("only a shadow", "{'model':'imp','first':0,'count':2,'pass':'shadow'}", "0 not-drawn, 0 not-drawn");
        row("wrong shadow", both + ",{'model':'imp','first':2,'count':1,'pass':'shadow'}", "0 wrong-model");
        row("LODs", "{'model':'imp','slots':[1],'mesh':'near'},{'model':'imp','slots':[0],'mesh':'far'}", "");
        row("parts", "{'model':'imp','slots':[1,0],'mesh':'head'},{'model':'imp','slots':[0],'mesh':'arm'}", "");
        row("sorted", "{'model':'imp','slots':[1,0]}", "");
        row("a slot twice", "{'model':'imp','slots':[1,0,1]}", "0 drawn-twice");
        row("a slot missing", "{'model':'imp','slots':[1]}", "0 not-drawn");
        row("a slot beyond", "{'model':'imp','slots':[1,0,3]}", "0 range-past-end");
        row("a negative slot", "{'model':'imp','slots':[1,0,-1]}", "0 range-past-end");
        row("negative offset", "{'model':'imp','first':-1,'count':3}", "0 range-past-end");
        row("wrapped offset", both + ",{'model':'imp','first':4294967295,'count':1}", "0 range-past-end");
        row("wrapped size_t", both + ",{'model':'imp','first':18446744073709551615,'count':1}", "0 range-past-end");
        row("not instanced", "{'model':'imp'},{'model':'imp'}", "");
        row("too few draws", "{'model':'imp'}", "0 not-drawn");
    }
    void passesMeshesAndListsOfSlots() {
        QFETCH(const QString, draws);
        QTEST(faultsIn({drawnWith(draws)}), "faults");
    }

    void culledEntitiesNeedAViewOrTheHeadersFlag() {
        const QString culled = threeEntities() + ",'ranges':[{'model':'imp','first':0,'count':2}]";
        const auto viewUpTo = [](int x) { return QString(",'view':[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,%1]").arg(x); };
        QCOMPARE(faultsIn({culled}), "0 not-drawn");
        QVERIFY(unwrap(inspectText({culled})).explanation.contains(R"(record its view-projection matrix as "view")"));
        QCOMPARE(faultsIn({culled}, "'culling':true"), "");
        QCOMPARE(faultsIn({culled + viewUpTo(29), "", viewUpTo(30).mid(1)}), "2 not-drawn");
        QCOMPARE(faultsIn({culled + viewUpTo(29).replace("29", "NaN")}), "0 bad-matrix");
        QVERIFY(unwrap(inspectText({QString(m_start)
                                        .replace("'first':0,'count':2", "'first':0,'count':2,'pass':'gbuffer'")
                                        .replace("'first':2", "'pass':'shadow','first':2")}))
                    .explanation.contains("No draw is in the main pass"));
    }

    void aHiddenEntityMustNotBeDrawn() {
        const QString hide = "'events':[{'op':'hide','id':3}]";
        const QString show = "'events':[{'op':'show','id':3}]";
        QCOMPARE(faultsIn({m_start, hide + ',' + crateWrittenAs(matrixText(30, 0)), "", show}), "3 not-drawn");
        QCOMPARE(faultsIn({m_start, hide, show}), "1 wrong-transform");
        QCOMPARE(faultsIn({m_start, "'events':[{'op':'kill','id':3}]," + crateWrittenAs(matrixText(0, 0))}), "");
    }

    void aMatrixMayBeFlatButMustBeAffine() {
        const auto faultsOf = [&](const char* matrix) { return faultsIn({m_start, crateWrittenAs(matrix)}); };
        QCOMPARE(faultsOf("[1,0,0,0,0,1,0,0,0,0,0,0,30,0,0,1]"), "");
        QCOMPARE(faultsOf("[1e-6,0,0,0,0,1e-6,0,0,0,0,1e-6,0,30,0,0,1]"), "");
        QCOMPARE(faultsOf("[1,0,0,0,0,0,0,0,0,0,0,0,30,0,0,1]"), "1 bad-matrix, 1 not-drawn");
        QCOMPARE(faultsOf("[1,0,0,7,0,1,0,0,0,0,1,0,30,0,0,1]"), "1 bad-matrix, 1 not-drawn");
        QCOMPARE(faultsOf("[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]"), "1 bad-matrix, 1 not-drawn");
        QVERIFY(unwrap(inspectText({m_start, crateWrittenAs("[1,0,0,30,0,1,0,0,0,0,1,0,0,0,0,1]")}))
                    .explanation.contains("looks transposed"));
    }

    void aParentIsAppliedAfterTheSlot() {
        const auto under = [](const QString& parent) {
            return "'events':[" + spawnText(1, "imp", 120) + "],'count':1,'writes':[{'first':0,'matrices':[" +
                   matrixText(10) + "]}],'ranges':[{'model':'imp','first':0,'count':1,'parent':" + parent + "}]";
        };
        QCOMPARE(faultsIn({under(matrixText(100, 2))}), "");
        const TraceReport report = unwrap(inspectText({under(matrixText(100))}));
        QVERIFY2(report.faults.at(0).message.ends_with("the nearest is imp 1, at a distance of 10"),
                 report.faults[0].message.c_str());
    }

    void anInterpolatedSlotLiesOnItsEntitysWay() {
        const auto faultsAt = [&](double drawn, double to, const char* header) {
            return faultsIn({m_start, QString("'events':[{'op':'move','id':3,'at':[%1,0,0]}],").arg(to, 0, 'g', 9) +
                                          crateWrittenAs(matrixText(drawn))},
                            header);
        };
        const QString stale = "1 stale-slot, 1 not-drawn";
        for (const char* header : {"", "'interpolated':true"}) {
            QCOMPARE(faultsAt(35, 40, header), "");
            QCOMPARE(faultsAt(41, 40, header), stale);
            QCOMPARE(faultsAt(29, 40, header), stale);
            // This slow entity's slot has been updated, although it is within the tolerance of the old position.
            QCOMPARE(faultsAt(30.0005, 30.004, header), "");
        }
        QCOMPARE(faultsAt(30, 40, ""), stale);
        QCOMPARE(faultsAt(30, 30.004, ""), stale);
        QCOMPARE(faultsAt(30, 40, "'interpolated':true"), "");
        QCOMPARE(faultsAt(40.4, 40, "'tolerance':0.5"), "");
        QCOMPARE(faultsAt(40.6, 40, "'tolerance':0.5"), stale);
    }

    void aDeadEntitysSlotIsNotTakenForAnInterpolatedOne() {
        QCOMPARE(
            faultsIn(
                {m_start,
                 "'events':[{'op':'kill','id':1},{'op':'move','id':2,'at':[0,0,0]}],'writes':[{'first':1,'matrices':[" +
                     matrixText(0) +
                     "]}],'ranges':[{'model':'imp','first':0,'count':1},{'model':'crate','first':2,'count':1}]"}),
            "1 stale-slot, 1 not-drawn");
    }

    void aDeclaredRotationAndScaleStayUntilTheyChange() {
        const QString quarterTurn = "0,0,0.70710678,0.70710678";
        const auto faultsOf = [&](const QString& layout, const QString& element) {
            return faultsIn(
                {"'events':[" + spawnText(1, "imp", 0, ",'rotation':[" + quarterTurn + "],'scale':[2,2,2]") + ']',
                 "'events':[{'op':'move','id':1,'at':[5,6,7]}],"
                 "'buffers':[{'name':'crowd','kind':'instance','count':1,'layout':'" +
                     layout + "'}],'writes':[{'buffer':'crowd','first':0,'matrices':[[" + element +
                     "]]}],'ranges':[{'model':'imp','buffer':'crowd','first':0,'count':1}]"},
                {}, {.from = 1});
        };
        QCOMPARE(faultsOf("mat4", "0,2,0,0,-2,0,0,0,0,0,2,0,5,6,7,1"), "");
        QCOMPARE(faultsOf("mat3x4", "0,-2,0,5,2,0,0,6,0,0,2,7"), "");
        QCOMPARE(faultsOf("trs", "5,6,7," + quarterTurn + ",2,2,2"), "");
        QCOMPARE(faultsOf("trs", "5,6,7,0,0,-0.70710678,-0.70710678,2,2,2"), "");
        QCOMPARE(faultsOf("mat3x4", "0,2,0,5,-2,0,0,6,0,0,2,7"), "1 wrong-transform");
        QCOMPARE(faultsOf("trs", "5,6,7," + quarterTurn + ",2,2,1"), "1 wrong-transform");
        QCOMPARE(faultsOf("trs", "5,6,7," + quarterTurn + ",2,2,-2"), "1 wrong-transform");
    }

    void aSuddenChangeOfScaleIsANote() {
        const TraceReport report = unwrap(inspectText(
            {m_start, crateWrittenAs(matrixText(30, 3)), crateWrittenAs(matrixText(30, -5000)), QString()}));
        QVERIFY(report.faults.empty() && report.notes.size() == 1 && report.notes[0].frame == 2);
        QVERIFY(report.notes[0].message.ends_with("from 3 to 5000, and it is now mirrored"));
    }

    void signedAndUnsignedIdsAreDifferentEntities() {
        const TraceReport report = unwrap(inspectText(
            {"'events':[{'op':'spawn','id':18446744073709551615,'model':'imp','kind':'skinned','at':[1,0,0]}," +
             spawnText(-1, "imp", 2) + "],'count':1,'writes':[{'first':0,'matrices':[" + matrixText(2) +
             "]}],'ranges':[{'model':'imp','first':0,'count':1}]"}));
        QVERIFY(report.faults.size() == 1 && report.warnings.empty());
        QVERIFY(report.faults[0].message.starts_with("imp 18446744073709551615 is alive"));
    }

    void aRingBuffersRangeIsExplainedFromTheData() {
        const auto part = [](int first, int crate) {
            return QString("'count':9,'writes':[{'first':%1,'matrices':[%3,%4,%5]}],"
                           "'ranges':[{'model':'imp','first':%1,'count':2},{'model':'crate','first':%2,'count':1}]")
                .arg(first)
                .arg(crate)
                .arg(matrixText(10), matrixText(20), matrixText(30));
        };
        QCOMPARE(faultsIn({m_start, part(3, 5), part(6, 8), part(0, 2)}), "");
        QCOMPARE(unwrap(inspectText({m_start, part(3, 6)})).explanation,
                 "the range of crate is one past its matrix: it starts at slot 6, and the matrix is at slot 5");
    }
};

WADWRIGHT_TEST(DrawFaultsTest);

} // namespace wadwright::test

#include "draw_faults_test.moc"
