#include "tests/gui/editor.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/widgets/buffer_strip.h"
#include "views/panels/text_formatting.h"

#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QToolButton>
#include <QToolTip>

namespace wadwright::test {
namespace {

QString roomWithBarrel() {
    DoorMap rooms;
    rooms.builder.thing(2035, {230, 20});
    return testIwad().addMap(rooms.builder.map).write("barrel.wad");
}

void spawnOrKill(Editor& editor, glm::vec3 point) {
    editor.click3d(point, Qt::ControlModifier);
}

QColor colourIn(BufferStrip& strip, std::uint32_t element) {
    const QRectF area = strip.rectOf({element, 1});
    return grabScreen(strip).pixelColor(QPointF(area.center().x(), area.top() + 1).toPoint());
}

} // namespace

class InstanceAndBatchPanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clicksSpawnAndKillAndThePanelsFollow_data() {
        QTest::addColumn<GraphicsApi>("api");
        QTest::newRow("opengl") << GraphicsApi::OpenGl;
        QTest::newRow("vulkan") << GraphicsApi::Vulkan;
    }

    void clicksSpawnAndKillAndThePanelsFollow() {
        QFETCH(const GraphicsApi, api);
        Editor editor({roomWithBarrel()}, api);
        auto& strip = editor.child<BufferStrip>("instances.strip");
        const QPoint chest = editor.pixelOf({180, 80, 34});
        QCOMPARE(editor.text("instances.summary"), "Layout pooled · 1 static · 0 skinned");
        QCOMPARE(editor.text("matrices.use"), "1 of 8");

        spawnOrKill(editor, {180, 80, 0});
        QCOMPARE(editor.text("instances.summary"), "Layout pooled · 1 static · 1 skinned");
        QCOMPARE(editor.text("matrices.use"), "2 of 16");
        QVERIFY(editor.text("matrices.written").endsWith("uploaded 64 B"));
        QCOMPARE(editor.cell("instances.table", "cinderling", "Segment"), "skinned");
        QCOMPARE(editor.cell("instances.table", "cinderling", "First slot"), "8");
        QCOMPARE(editor.cell("instances.table", "cinderling", "Slack"), "7");
        QCOMPARE(editor.cell("instances.table", "barrel", "First slot"), "0");
        QCOMPARE_NE(grabScreen(editor.view3d()).pixelColor(chest), paletteColour(wallIndex));
        const QColor cinderling = ownerColour(editor.window.session().spawner().chosenModel());
        QTRY_COMPARE(colourIn(strip, 8), cinderling);

        spawnOrKill(editor, {180, 80, 34});
        QCOMPARE(editor.text("status.text"), "Killed cinderling in slot 8");
        QTRY_COMPARE_WITH_TIMEOUT(editor.cell("instances.table", "cinderling", "Count"), "0", 20'000);
        QCOMPARE(editor.text("matrices.use"), "1 of 16");
        QCOMPARE(grabScreen(editor.view3d()).pixelColor(chest), paletteColour(wallIndex));
        QCOMPARE_NE(colourIn(strip, 8), cinderling);
    }

    void colouringByKindGivesAPropOneColourInEveryStrip() {
        const Editor editor({roomWithBarrel()});
        editor.child<QComboBox>("buffers.colouring").setCurrentText("By kind");
        for (const char* strip : {"matrices.strip", "drawList.strip"})
            QTRY_COMPARE(colourIn(editor.child<BufferStrip>(strip), 0), ownerColour(0));
    }

    void theChosenModelSpawnsAndDiesAtOnceWhilePaused() {
        Editor editor({roomWithBarrel()});
        editor.press(Qt::Key_P);
        // After a model is chosen, a plain click spawns it.
        pressKeyIn(editor.child<QComboBox>("spawn"), Qt::Key_W);
        editor.click3d({200, 80, 0});
        QCOMPARE(editor.cell("instances.table", "warden", "Count"), "1");
        editor.click3d({200, 80, 30});
        QCOMPARE(editor.cell("instances.table", "warden", "Count"), "0");
    }

    void legacyKillsDoNotUpdateThePropsOffsets() {
        Editor editor({roomWithBarrel()});
        editor.press(Qt::Key_P);
        editor.press(Qt::Key_N);
        // With the concat layout, the barrel moves down to slot 11 when one of the 12 enemies dies. With legacy, it
        // stays there when only 10 are left.
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_1}) {
            editor.press(key, Qt::AltModifier);
            editor.press(Qt::Key_K);
            QCOMPARE(editor.cell("instances.table", "barrel", "First slot"), "11");
        }
        QCOMPARE(editor.child<QComboBox>("layout").currentText(), "legacy");
        QCOMPARE(editor.text("instances.summary"), "Layout legacy · 1 static · 10 skinned");
        editor.chooseMenuItem("layout.manager");
        QCOMPARE(editor.cell("instances.table", "barrel", "First slot"), "0");
        editor.chooseMenuItem("spawn.horde");
        editor.chooseMenuItem("kill.wave");
        QCOMPARE(editor.cell("instances.table", "cinderling", "Count"), "998");
        editor.chooseMenuItem("kill.horde");
        QVERIFY(editor.text("instances.summary").endsWith(" 0 skinned"));
    }

    void simulatingMovesEnemiesAndStoppingPutsThemBack() {
        DoorMap rooms;
        rooms.builder.thing(3001, {230, 100});
        Editor editor({testIwad().addMap(rooms.builder.map).write("imp.wad")});
        const auto position = [&] { return glm::vec2(editor.scene().actors().layout().matrices()[0][3]); };
        editor.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(position().x < 200, 20'000);
        editor.press(Qt::Key_F5);
        editor.waitUntilIdle();
        QCOMPARE(position(), glm::vec2(230, 100));
        QVERIFY(!editor.scene().isSimulating());
    }

    void streamingShowsTheRoomAndLoadsItsThings() {
        Editor editor({roomWithBarrel()});
        const QPoint west = editor.view2d().fromMap({150, 100}).toPoint();
        const QColor plain = grabScreen(editor.view2d()).pixelColor(west);
        editor.chooseMenuItem("rooms.stream");
        QCOMPARE_GT(grabScreen(editor.view2d()).pixelColor(west).blue(), plain.blue() + 50);
        QTest::mouseDClick(&editor.view2d(), Qt::LeftButton, {}, editor.view2d().fromMap({400, 64}).toPoint());
        QVERIFY(editor.text("instances.summary").contains(" 0 static"));
        QCOMPARE(grabScreen(editor.view2d()).pixelColor(west), plain);
    }

    void thePanelsShowTheBatchesThatAreDrawn() {
        Editor editor({freedoomIwad("freedoom2")});
        editor.chooseMenuItem("batching.cull");
        for (const auto& [key, strategy] :
             {std::pair(Qt::Key_2, Strategy::Sector), std::pair(Qt::Key_1, Strategy::Surface),
              std::pair(Qt::Key_4, Strategy::Merged), std::pair(Qt::Key_3, Strategy::Texture)}) {
            editor.press(key, Qt::ControlModifier);
            const Batcher& batcher = editor.scene().level().batcher();
            QCOMPARE(batcher.strategy(), strategy);
            QCOMPARE(editor.child<QComboBox>("strategy").currentText(), QString::fromUtf8(nameOf(strategy)));
            const QString count = countText(batcher.batches().size());
            QTRY_VERIFY(editor.text("status.stats").startsWith(count + " + "));
            editor.showTab("Batches");
            QVERIFY(editor.text("batches.summary").startsWith(count + " batches"));
            QCOMPARE(
                countText(static_cast<std::uint64_t>(editor.child<QTableView>("batches.table").model()->rowCount())),
                count);
            editor.showTab("Buffers");
            QCOMPARE(editor.text("indices.use"), countText(3 * drawnTriangles(batcher).size()) + " of " +
                                                     countText(batcher.indices().buffer().size()));
        }
        pressKeyIn(editor.child<QComboBox>("strategy"), Qt::Key_Up);
        QCOMPARE(editor.scene().level().batcher().strategy(), Strategy::Sector);
    }

    void theBatchTableFiltersSortsAndMarksRanges() {
        Editor editor({roomWithBarrel()});
        editor.chooseMenuItem("strategy.texture");
        auto& strip = editor.child<BufferStrip>("vertices.strip");
        const QImage unmarked = grabScreen(strip);
        editor.showTab("Batches");
        auto& table = editor.child<QTableView>("batches.table");
        QCOMPARE(editor.cell("batches.table", "flat:CEIL", "Indices"), "18");
        QCOMPARE(editor.cell("batches.table", "flat:CEIL", "Base vertex"), "8");
        const QHeaderView& header = *table.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(6) + 20, 5});
        QCOMPARE(table.model()->index(0, 0).data().toString(), "flat:EAST");

        // These letters are shortcuts when the filter does not have focus.
        QTest::mouseClick(&editor.child<QLineEdit>("batches.filter"), Qt::LeftButton);
        editor.press(Qt::Key_C);
        editor.press(Qt::Key_E);
        QCOMPARE(table.model()->rowCount(), 1);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {30, 5});
        editor.showTab("Buffers");
        QCOMPARE_GT(countPixels(grabScreen(strip), selectionColour), countPixels(unmarked, selectionColour) + 100);

        // A rebuild while the panel is hidden still counts as a write of the whole buffer.
        editor.showTab("Batches");
        editor.chooseMenuItem("strategy.surface");
        editor.showTab("Buffers");
        const auto bytes = editor.scene().level().batcher().indices().buffer().view().bytes;
        QVERIFY(editor.text("indices.written").endsWith("uploaded " + bytesText(bytes.size())));
    }

    void aStripZoomsAndNamesTheOwner() {
        const Editor editor({roomWithBarrel()});
        auto& strip = editor.child<BufferStrip>("vertices.strip");
        const QRectF floor = strip.rectOf({0, 4});
        turnWheel(strip, {0, 10}, 2);
        QCOMPARE_GT(strip.rectOf({0, 4}).width(), 2 * floor.width());
        QHelpEvent hover(QEvent::ToolTip, floor.center().toPoint(), strip.mapToGlobal(floor.center().toPoint()));
        QCoreApplication::sendEvent(&strip, &hover);
        QVERIFY2(QToolTip::text().contains(", floor\nbatch 0 (page 0, opaque)\n0–3 (128 B)"),
                 qPrintable(QToolTip::text()));
        QToolTip::hideText();
        click(strip, floor.center(), Qt::RightButton);
        QCOMPARE(strip.rectOf({0, 4}), floor);
    }

    void aSwitchLeavesAHoleAndCompactRemovesIt() {
        DoorMap rooms;
        rooms.builder.map.sectors[rooms.door].tag = 1;
        rooms.builder.line({0, 128}, {256, 128}).special = 103;
        rooms.builder.line({0, 128}, {256, 128}).tag = 1;
        rooms.builder.front({0, 128}, {256, 128}).middleTexture = rooms.builder.map.names.intern("SW1TEST");
        // The switch will join this wall's batch, and leave its own empty.
        rooms.builder.front({528, 0}, {528, 128}).middleTexture = rooms.builder.map.names.intern("SW2TEST");
        Editor editor({testIwad().addMap(rooms.builder.map).write("switch.wad")});
        editor.chooseMenuItem("strategy.texture");
        QVERIFY(editor.text("vertices.written").contains(" 0 holes"));
        QTest::mouseClick(&editor.view2d(), Qt::LeftButton, {}, editor.view2d().fromMap({128, 128}).toPoint());
        editor.chooseMenuItem("level.trigger");
        editor.press(Qt::Key_Escape);
        QCOMPARE(grabScreen(editor.view3d()).pixelColor(editor.pixelOf({200, 128, 41})), paletteColour(wallIndex + 2));
        QVERIFY2(editor.text("vertices.written").contains(" 1 hole"), qPrintable(editor.text("vertices.written")));
        editor.click("batching.compact");
        QVERIFY(editor.text("vertices.written").contains(" 0 holes"));
    }

    void aHiddenPanelCatchesUpWhenShownAndAFloatingOneKeepsWorking() {
        Editor editor({roomWithBarrel()});
        auto& dock = editor.child<QDockWidget>("dock.instances");
        dock.toggleViewAction()->trigger();
        editor.waitUntilIdle();
        spawnOrKill(editor, {180, 80, 0});
        QVERIFY(editor.text("instances.summary").endsWith("0 skinned"));
        dock.toggleViewAction()->trigger();
        QTRY_VERIFY(editor.text("instances.summary").endsWith("1 skinned"));
        dock.setFloating(true);
        spawnOrKill(editor, {150, 30, 0});
        QTRY_VERIFY(editor.text("instances.summary").endsWith("2 skinned"));
        editor.chooseMenuItem("view.reset");
        QVERIFY(!dock.isFloating());
        QVERIFY(dock.isVisible());
    }
};

WADWRIGHT_TEST(InstanceAndBatchPanelsTest);

} // namespace wadwright::test

#include "instance_and_batch_panels_test.moc"
