#include "tests/gui/editor.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/trace_text.h"
#include "tests/support/wad_builder.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/timeline/playhead.h"
#include "views/inspector/widgets/buffer_strip.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace wadwright::test {
namespace {

void goToElement(Editor& editor, const QString& buffer, int element) {
    editor.child<QComboBox>("buffers.buffer").setCurrentText(buffer);
    auto& field = editor.child<QLineEdit>("buffers.offset");
    field.setText(QString::number(element));
    QTest::keyClick(&field, Qt::Key_Return);
}

int rowCountOf(const Editor& editor, const QString& table) {
    return editor.child<QTableView>(table).model()->rowCount();
}

} // namespace

class TracePanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePanelsAndTheTitleBelongToTheTrace() {
        Editor editor({testIwad().addMap(DoorMap().builder.map).write("door.wad")});
        const QString title = editor.window.windowTitle();
        const QSize size = editor.window.size();
        editor.drop({writeTrace(meshEngineFrames(), {}, "meshes.jsonl")});
        QVERIFY(editor.window.windowTitle().startsWith("meshes.jsonl") && editor.window.size() == size);
        QVERIFY(
            editor.text("timeline.cause").startsWith("Faults begin in frame 2: rock is drawn from vertices 0 to 2"));

        editor.showTab("Buffers");
        QCOMPARE_GT(countPixels(grabScreen(editor.child<BufferStrip>("buffers.mesh.strip")), faultColour), 10);
        for (const char* buffer : {"instances", "faces", "bones"})
            QVERIFY2(editor.child<BufferStrip>(QString("buffers.%1.strip").arg(buffer)).isVisible(), buffer);
        goToElement(editor, "mesh", 4);
        QCOMPARE(editor.cell("buffers.rows", "4", "position"), "3, 3");
        editor.click("buffers.showHistory");
        goToElement(editor, "mesh", 1);
        QTRY_COMPARE(editor.cell("buffers.history", "2", "Source"), "evict.c:5");
        QVERIFY(editor.child<QTableView>("buffers.history").selectionModel()->isRowSelected(0));

        editor.showTab("Batches");
        QCOMPARE(editor.text("batches.drawTotals").left(24), "2 draws · 3 triangles · ");
        QCOMPARE(editor.cell("batches.draws", "imp", "Instances"), "2");
        QCOMPARE(editor.cell("batches.draws", "rock", "GPU µs"), "500");

        editor.press(Qt::Key_Comma);
        editor.showTab("Uploads");
        QCOMPARE(editor.cell("timeline.uploads", "instances", "Uploaded"), "128 B");
        QCOMPARE(editor.cell("timeline.uploads", "instances", "Unchanged"), "64 B");

        editor.chooseMenuItem("trace.close");
        QTRY_COMPARE(editor.window.windowTitle(), title);
    }

    void theLevelsDrawsAddUpToWhatTheViewDrew() {
        DoorMap rooms;
        rooms.builder.thing(3001, {170, 100});
        rooms.builder.thing(3001, {230, 40});
        const Editor editor({testIwad().addMap(rooms.builder.map).write("imps.wad")});
        editor.showTab("Batches");
        editor.click("batches.showDraws");
        QTRY_COMPARE(editor.cell("batches.draws", "cinderling", "Instances"), "2");
        QTRY_COMPARE(editor.text("batches.drawTotals").section(" · ", 1, 1),
                     editor.text("status.stats").section(" · ", 1, 1));
    }

    void theNextDifferentFaultIsFound() {
        Editor editor({writeTrace(meshEngineFrames())});
        editor.showTab("Episodes");
        QCOMPARE(rowCountOf(editor, "timeline.episodes"), 2);
        editor.press(Qt::Key_F8, Qt::ControlModifier);
        QVERIFY(editor.text("timeline.cause").startsWith("Faults begin in frame 5: imp 2 was killed"));

        editor.click("timeline.filter");
        editor.child<QComboBox>("timeline.kind").setCurrentText("unallocated-read");
        QTRY_COMPARE(rowCountOf(editor, "timeline.episodes"), 1);
        editor.press(Qt::Key_Comma);
        editor.click("timeline.nextEpisode");
        QCOMPARE(editor.text("status.text"), "No later frame begins an episode that the filter accepts");
        editor.press(Qt::Key_F8);
        QCOMPARE(editor.child<QLineEdit>("timeline.number").text(), "2");
    }

    void uploadsThatAreNotRecordedAreNotShown() {
        const Editor editor({writeTrace({threeEntities() + ',' + threeEntitiesDrawn()})});
        editor.showTab("Uploads");
        QCOMPARE(editor.cell("timeline.uploads", "instances", "Changed"), "192 B");
        QCOMPARE(editor.cell("timeline.uploads", "instances", "Uploaded"), "–");
    }

    void anIncompleteRecordingIsNotCalledClean() {
        const Editor editor({writeTrace({threeEntities() + ',' + threeEntitiesDrawn() + ",'errors':['disk full']"})});
        QTRY_VERIFY(editor.notice().contains("the recording is incomplete: disk full"));
        QVERIFY(editor.text("timeline.cause").contains("the recording is incomplete"));
    }

    void anInstanceIsDrawnAtItsRecordedScale() {
        Editor editor({writeTrace({threeEntities() + ',' + threeEntitiesDrawn(),
                                   "'writes':[{'first':2,'matrices':[" + matrixText(30, 0.05) + "]}]"})});
        editor.press(Qt::Key_End);
        QVERIFY(editor.text("timeline.cause").contains("the scale of crate 3 in slot 2 changed suddenly"));
        const int small = countPixels(grabScreen(editor.view3d()), voidColour);
        editor.press(Qt::Key_Comma);
        QCOMPARE_LT(countPixels(grabScreen(editor.view3d()), voidColour), small - 100);
    }
};

WADWRIGHT_TEST(TracePanelsTest);

} // namespace wadwright::test

#include "trace_panels_test.moc"
