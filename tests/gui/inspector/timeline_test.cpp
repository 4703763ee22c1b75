#include "core/scene/camera/start_camera.h"
#include "tests/gui/editor.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/timeline/timeline_plot.h"
#include "views/inspector/widgets/buffer_strip.h"

#include <QDockWidget>
#include <QInputDialog>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

namespace wadwright::test {
namespace {

/// Writes a map with two imps, two barrels and a lamp, all in the player's view.
QString propsWad() {
    DoorMap rooms;
    rooms.builder.thing(3001, {170, 100});
    rooms.builder.thing(3001, {230, 112});
    rooms.builder.thing(2035, {230, 68});
    rooms.builder.thing(2035, {150, 10});
    rooms.builder.thing(2028, {220, 30});
    return testIwad().addMap(rooms.builder.map).write("props.wad");
}

int bluePixels(const QImage& picture) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            count +=
                qBlue(picture.pixel(x, y)) > 170 && qBlue(picture.pixel(x, y)) > qRed(picture.pixel(x, y)) + 40 ? 1 : 0;
    return count;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLongTraceIsScaledForTheFrameThatItOpensAt() {
        QByteArray trace = R"({"format":"wadwright-trace","version":1}
{"events":[{"op":"spawn","id":1,"model":"crate","kind":"static","at":[0,0,0]}]}
{"events":[{"op":"spawn","id":2,"model":"crate","kind":"static","at":[1,0,0]}]}
)";
        trace += QByteArray("{\"events\":[]}\n").repeated(300'000);
        trace += R"({"events":[{"op":"move","id":2,"at":[64,0,0]}]})";
        Editor editor({propsWad()});
        editor.drop({writeScratch("long.jsonl", trace + '\n')});
        QCOMPARE(editor.window.session().view().inspectorState().playback->traceTransform.scale, 4.0F);
    }

    void aWronglyDrawnInstanceIsMarkedExplainedAndFixed_data() {
        QTest::addColumn<GraphicsApi>("api");
        QTest::newRow("opengl") << GraphicsApi::OpenGl;
        QTest::newRow("vulkan") << GraphicsApi::Vulkan;
    }

    void aWronglyDrawnInstanceIsMarkedExplainedAndFixed() {
        QFETCH(const GraphicsApi, api);
        Editor editor({propsWad()}, api);
        auto& strip = editor.child<BufferStrip>("instances.strip");
        auto& plot = editor.child<TimelinePlot>();
        editor.showTab("Timeline");
        editor.press(Qt::Key_P);
        editor.press(Qt::Key_1, Qt::AltModifier);
        const auto marks = [&] {
            const QImage view = grabScreen(editor.view3d());
            return std::array{countPixels(grabScreen(strip), faultColour) > 10, countPixels(view, faultColour) > 30,
                              bluePixels(view) > 30};
        };
        QCOMPARE(marks(), (std::array{false, false, false}));
        QCOMPARE(countPixels(grabScreen(plot), faultColour), 0);

        editor.click3d({170, 100, 30}, Qt::ControlModifier);
        editor.press(Qt::Key_K);
        QCOMPARE(marks(), (std::array{true, true, true}));
        QCOMPARE_GT(countPixels(grabScreen(plot), faultColour), 30);
        QVERIFY(editor.text("timeline.cause").startsWith("Faults since frame 2: "));

        editor.click("timeline.firstBad");
        QCOMPARE(editor.text("timeline.cause"),
                 "Faults begin in frame 2: cinderling 1 was killed and 4 matrices moved down by one, but the "
                 "ranges of barrel and lamp kept their offsets.");
        QCOMPARE(editor.cell("timeline.events", "kill", "Entity"), "cinderling 1");
        QCOMPARE(marks(), (std::array{true, true, true}));
        editor.press(Qt::Key_Comma);
        QVERIFY(editor.text("timeline.cause").startsWith("Frame 1 has no faults"));
        QCOMPARE(editor.text("view.badge"), "Past frame 1. Press End for the latest");
        QCOMPARE(editor.cell("instances.table", "cinderling", "Count"), "2");
        QCOMPARE(marks(), (std::array{false, false, false}));
        editor.press(Qt::Key_Period);
        QCOMPARE(marks(), (std::array{true, true, true}));

        // Clicking the barrel that is drawn where the lamp should be selects its slot.
        editor.click3d({220, 30, 16});
        editor.showTab("Matrix");
        QCOMPARE(editor.text("instances.slot"), "Slot 3 holds lamp 5.\nThe table draws barrel from it.");
        editor.showTab("Diff");
        QCOMPARE(editor.cell("timeline.differences", "lamp 5", "Slot"), "4 → 3");
        editor.click("timeline.pin");
        click(plot, {plot.xOf(3), 30});
        QCOMPARE(editor.text("timeline.compared"), "Frame 2 to frame 3: 4 changed");

        editor.showTab("Layouts");
        editor.click("timeline.run");
        QTRY_COMPARE(editor.text("timeline.layoutsNote"), "Totals of 4 frames");
        QVERIFY(editor.cell("timeline.layouts", "legacy", "Faults").toInt() > 0);
        for (const char* layout : {"concat", "manager", "pooled"})
            QCOMPARE(editor.cell("timeline.layouts", layout, "Faults"), "0");
        QCOMPARE(editor.cell("timeline.layouts", "legacy", "Moved"), "7");
        QCOMPARE(editor.cell("timeline.layouts", "pooled", "Moved"), "1");
        QVERIFY(editor.cell("timeline.layouts", "concat", "Uploaded").endsWith("B") &&
                editor.cell("timeline.layouts", "pooled", "Time").endsWith("s"));
    }

    void theFirstTheLastAndTheSelectedEnemyCanBeKilled() {
        Editor editor({propsWad()});
        editor.press(Qt::Key_P);
        editor.press(Qt::Key_N, Qt::ShiftModifier);
        editor.chooseMenuItem("kill.last");
        QVERIFY(editor.text("status.text").endsWith("in slot 18"));
        editor.chooseMenuItem("kill.selected");
        QCOMPARE(editor.text("status.text"), "Select a living enemy first");
        editor.click3d({170, 100, 30});
        editor.chooseMenuItem("kill.selected");
        QVERIFY(editor.text("status.text").endsWith("in slot 16"));
        editor.chooseMenuItem("kill.first");
        editor.press(Qt::Key_Comma);
        QVERIFY(!editor.child<BufferStrip>("matrices.strip").visibleRegion().isEmpty());
        editor.press(Qt::Key_End);
        QCOMPARE(editor.cell("instances.table", "cinderling", "Count"), "0");
    }

    void aRecordingIsSavedAndOpensAgainOverItsMap() {
        Editor editor({propsWad()});
        editor.press(Qt::Key_P);
        editor.press(Qt::Key_1, Qt::AltModifier);
        editor.press(Qt::Key_K);
        editor.chooseMenuItem("trace.save");
        editor.typeIntoDialog(scratchPath("own.jsonl"));
        QTRY_VERIFY(editor.text("status.text").startsWith("Saved 3 frames"));
        editor.press(Qt::Key_4, Qt::AltModifier);
        editor.press(Qt::Key_T, Qt::ControlModifier);
        editor.typeIntoDialog(scratchPath("own.jsonl"));
        QVERIFY(editor.text("timeline.cause").startsWith("Faults begin in frame 2: cinderling"));
        QCOMPARE(countPixels(grabScreen(editor.view3d()), voidColour), 0);
        editor.press(Qt::Key_K);
        QVERIFY(editor.text("status.text").startsWith("A trace is open"));
        editor.chooseMenuItem("trace.level");
        QCOMPARE_GT(countPixels(grabScreen(editor.view3d()), voidColour), 10'000);
        editor.chooseMenuItem("trace.close");
        QCOMPARE(editor.text("instances.summary"), "Layout pooled · 3 static · 1 skinned");
        QVERIFY(editor.window.session().view().camera() == startCameraOf(editor.scene()));
    }

    void theExampleEnginesBugIsShown_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("inline") << QStringList();
        QTest::newRow("raw dumps") << QStringList("--raw");
    }

    void theExampleEnginesBugIsShown() {
        QFETCH(const QStringList, flags);
        QCOMPARE(QProcess::execute(WADWRIGHT_EXAMPLE_ENGINE, flags + QStringList(scratchPath("arena.jsonl"))), 0);
        Editor editor({scratchPath("arena.jsonl")});
        QVERIFY2(editor.text("timeline.cause").contains("Faults begin in frame") &&
                     editor.text("timeline.cause").contains("offset"),
                 qPrintable(editor.text("timeline.cause")));
        QVERIFY(editor.text("timeline.source").startsWith("arena.jsonl · 350 frames"));
        QVERIFY(editor.text("instances.summary").startsWith("Drawn:"));
        QCOMPARE_GT(countPixels(grabScreen(editor.child<BufferStrip>("instances.strip")), faultColour), 10);
        editor.showTab(editor.child<QTabWidget>("instances.pages").tabText(1));
        doubleClick(*editor.child<QTableView>("instances.faults").viewport(), {200, 8});
        QCOMPARE_GT(countPixels(grabScreen(editor.view3d()), faultColour), 300);

        auto& number = editor.child<QLineEdit>("timeline.number");
        number.clear();
        QTest::keyClicks(&number, "3");
        QTest::keyClick(&number, Qt::Key_Return);
        QVERIFY(editor.text("timeline.cause").startsWith("Frame 3 has no faults"));
        editor.press(Qt::Key_P);
        QTRY_VERIFY(number.text().toInt() > 5);
    }

    void aTraceIsFollowedWhileItIsWrittenAndBoxesStandIn() {
        const QByteArray header = R"({"format":"wadwright-trace","version":1,"up":"y"})"
                                  "\n";
        const QByteArray first =
            R"({"events":[{"op":"spawn","id":1,"model":"<b>orc","kind":"skinned","at":[0,0,0]},)"
            R"({"op":"spawn","id":2,"model":"crate","kind":"static","at":[2,0,-1]}],"count":2,)"
            R"("writes":[{"first":0,"matrices":[[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],[1,0,0,0,0,1,0,0,0,0,1,0,2,0,-1,1]]}],)"
            R"("ranges":[{"model":"<b>orc","first":0,"count":1},{"model":"crate","first":1,"count":1}]})"
            "\n";
        QFile file(writeScratch("growing.jsonl", header + first));
        Editor editor({propsWad()});
        editor.drop({file.fileName()});
        QVERIFY(editor.text("timeline.source").endsWith("following"));
        const glm::vec3 crate =
            editor.window.session().view().inspectorState().playback->traceTransform.transformPoint({2, 0, -1});
        QVERIFY(crate.x > 60 && crate.y == crate.x / 2 && crate.z == 0);
        QCOMPARE_NE(grabScreen(editor.view3d()).pixelColor(editor.pixelOf(crate + glm::vec3(0, 0, 20))), voidColour);
        editor.click3d(crate + glm::vec3(0, 0, 20));
        editor.showTab("Buffers");
        QCOMPARE(editor.cell("buffers.rows", "1", "translation"), "2, 0, -1, 1");
        QCOMPARE(editor.cell("buffers.rows", "1", "Owner"), "crate 2");
        editor.showTab("Timeline");

        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        file.write(R"({"events":[{"op":"ki)");
        QTRY_VERIFY(editor.text("timeline.source").endsWith("waiting for more data"));
        QTRY_VERIFY(editor.notice().contains("growing.jsonl: line 3"));
        file.write(R"(ll","id":1}]})"
                   "\n");
        QTRY_VERIFY(editor.text("timeline.cause").startsWith("Faults begin in frame 1: <b>orc 1 was killed"));
        QCOMPARE(editor.child<QLabel>("timeline.cause").textFormat(), Qt::PlainText);

        QTRY_VERIFY(editor.notice().isEmpty());
        writeScratch("growing.jsonl", header + "{}\n");
        QTRY_VERIFY(editor.text("timeline.source").startsWith("growing.jsonl · 1 frame"));
        file.write(R"({"count":"many"})"
                   "\n{}\n");
        QTRY_VERIFY2(editor.notice().contains("growing.jsonl: line 3") && editor.notice().contains("count"),
                     qPrintable(editor.notice()));
        editor.drop({writeScratch("junk.jsonl", "hello")});
        QVERIFY(editor.notice().contains("junk.jsonl: line 1") &&
                editor.text("timeline.source").startsWith("growing.jsonl"));
        editor.drop({writeScratch("good.jsonl", header + first)});
        QVERIFY(editor.notice().isEmpty());
        editor.press(Qt::Key_F5);
        QVERIFY(editor.window.session().simulation().isPlaying() && editor.text("timeline.source").startsWith("Live"));
    }

    void theCursorIsHiddenWhenItsFrameIsOutOfView() {
        const Editor editor({writeScratch("many.jsonl", R"({"format":"wadwright-trace","version":1})"
                                                        "\n" +
                                                            QByteArray("{\"events\":[]}\n").repeated(400))});
        auto& plot = editor.child<TimelinePlot>();
        QTRY_VERIFY(countPixels(grabScreen(plot), selectionColour) > 30);
        turnWheel(plot, plot.rect().center(), 6);
        QTRY_COMPARE(countPixels(grabScreen(plot), selectionColour), 0);
        click(plot, plot.rect().center(), Qt::RightButton);
        QTRY_VERIFY(countPixels(grabScreen(plot), selectionColour) > 30);
    }

    void aRoomEventSelectsNoEntity() {
        Editor editor(
            {writeScratch("room.jsonl", R"({"format":"wadwright-trace","version":1})"
                                        "\n"
                                        R"({"events":[{"op":"room"},)"
                                        R"({"op":"spawn","id":0,"model":"imp","kind":"skinned","at":[0,0,0]}]})"
                                        "\n")});
        auto& events = editor.child<QTableView>("timeline.events");
        const auto clickRow = [&](int row) {
            click(*events.viewport(), events.visualRect(events.model()->index(row, 0)).center());
        };
        clickRow(1);
        QCOMPARE(editor.window.session().selection().entity, 0);
        QCOMPARE(events.currentIndex().row(), 1);
        clickRow(0);
        QVERIFY(editor.window.session().selection().empty());
    }

    void aFaultsRowIsMarkedEachTimeItsSlotIsSelected() {
        Editor editor({propsWad()});
        editor.press(Qt::Key_P);
        editor.press(Qt::Key_1, Qt::AltModifier);
        editor.press(Qt::Key_K);
        editor.press(Qt::Key_K);
        const auto& faults = editor.child<QTableView>("instances.faults");
        for (int time = 0; time < 2; ++time) {
            editor.window.session().select({.slot = 3});
            QTRY_VERIFY(faults.selectionModel()->hasSelection());
            editor.window.session().select({});
            QTRY_VERIFY(!faults.selectionModel()->hasSelection());
        }
    }

    void aTraceOpensOverTheMapThatItNames() {
        Map second = DoorMap().builder.map;
        second.name = "MAP02";
        Editor editor({testIwad().addMap(DoorMap().builder.map).addMap(second).write("two.wad"),
                       writeScratch("named.jsonl", R"({"format":"wadwright-trace","version":1,"map":"map02"})"
                                                   "\n{}\n")});
        QVERIFY(editor.scene().map().name == "MAP02" && editor.window.session().view().inspectorState().showsLevel());
    }

    void aScenarioIsPlayedThroughTheChosenLayout() {
        Editor editor({writeScratch("scenario.jsonl",
                                    R"({"format":"wadwright-trace","version":1})"
                                    "\n"
                                    R"({"events":[{"op":"spawn","id":1,"model":"imp","kind":"skinned","at":[0,0,0]},)"
                                    R"({"op":"spawn","id":2,"model":"barrel","kind":"static","at":[64,0,0]}]})"
                                    "\n"
                                    R"({"events":[{"op":"kill","id":1}]})"
                                    "\n")});
        QCOMPARE(editor.text("timeline.cause"), "Frame 1 has no faults. Neither do the other frames read so far.");
        editor.press(Qt::Key_1, Qt::AltModifier);
        editor.waitUntilIdle();
        QVERIFY(editor.text("timeline.cause").startsWith("Faults begin in frame 1: imp 1 was killed"));
    }

    void theMemoryLimitIsAdjustableAndHiddenPanelsRecordNothing() {
        Editor editor({propsWad()});
        editor.press(Qt::Key_P);
        editor.showTab("Timeline");
        const Playhead& playhead = editor.child<Playhead>();
        const auto history = playhead.history();
        editor.chooseMenuItem("layout.legacy");
        editor.chooseMenuItem("spawn.horde");
        editor.chooseMenuItem("view.things");
        for (int kill = 0; kill < 200; ++kill)
            editor.press(Qt::Key_K);
        QCOMPARE_GT(history->bytesInMemory(), 3U << 20U);
        editor.chooseMenuItem("trace.cap");
        auto& dialog = editor.child<QInputDialog>();
        QTest::keyClicks(dialog.findChild<QSpinBox*>(), "3");
        QTest::keyClick(&dialog, Qt::Key_Return);
        QCOMPARE_LE(history->bytesInMemory(), 3U << 20U);
        QCOMPARE_GT(history->extent().first, 0U);

        editor.chooseMenuItem("layout.pooled");
        editor.showTab("Buffers");
        editor.child<QDockWidget>("dock.instances").close();
        QTRY_VERIFY(!playhead.history());
        const History::Extent extent = history->extent();
        editor.press(Qt::Key_K);
        QVERIFY(history->extent() == extent && !editor.window.session().view().inspectorState().snapshot);
        editor.showTab("Timeline");
        QTRY_VERIFY(editor.text("timeline.cause").startsWith(QString("Frame %1 has no faults").arg(extent.end)));
    }
};

WADWRIGHT_TEST(TimelineTest);

} // namespace wadwright::test

#include "timeline_test.moc"
