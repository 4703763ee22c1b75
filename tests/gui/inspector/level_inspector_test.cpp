#include "core/geometry/surfaces/surface_id.h"
#include "core/scene/picking/pick_result.h"
#include "tests/gui/editor.h"
#include "tests/gui/painted.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/widgets/buffer_strip.h"
#include "views/panels/text_formatting.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

namespace wadwright::test {
namespace {

constexpr glm::vec3 northWall{200, 128, 41};

QString inspectedWad() {
    return testIwad().addMap(DoorMap().builder.map).write("door.wad");
}

/// Returns the ranges around which the strip draws the selection's frame, one pixel outside each.
std::vector<Range> markedIn(BufferStrip& strip) {
    const auto elementAt = [&](double x) {
        std::uint32_t element = 0;
        while (strip.rectOf({element, 1}).left() < x)
            ++element;
        return element;
    };
    std::vector<Range> ranges;
    for (const auto& [area, colour] : paintedBy(strip).rectangles)
        if (colour == selectionColour)
            ranges.push_back({elementAt(area.left() + 1), elementAt(area.right() - 1) - elementAt(area.left() + 1)});
    return ranges;
}

/// Returns the ranges that the strip highlights as recently written. Each element must be at least a pixel wide.
std::vector<Range> flashingIn(BufferStrip& strip) {
    const QRgb flash = strip.palette().color(QPalette::BrightText).rgb();
    std::vector<Range> ranges;
    for (const auto& [area, colour] : paintedBy(strip).rectangles)
        if (colour.rgb() == flash && area.width() == 1)
            for (std::uint32_t element = 0; strip.rectOf({element, 1}).left() < area.right(); ++element)
                if (area.contains(strip.rectOf({element, 1}).center()))
                    ranges.push_back({element, 1});
    return mergeRanges(std::move(ranges), 0);
}

} // namespace

class LevelInspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWallAndItsBufferRangesHighlightEachOther() {
        Editor editor({inspectedWad()});
        editor.chooseMenuItem("strategy.texture");
        const Batcher& batcher = editor.scene().level().batcher();
        auto& vertices = editor.child<BufferStrip>("vertices.strip");
        const QColor plain = grabScreen(editor.view3d()).pixelColor(editor.pixelOf(northWall));

        editor.click3d(northWall);
        const Placement& wall = *batcher.find(editor.window.session().selection().surfaces.at(0));
        const Range corners = wall.vertices.shifted(batcher.vertices().base(wall.batch));
        QCOMPARE(markedIn(vertices), std::vector{corners});
        QCOMPARE(markedIn(editor.child<BufferStrip>("indices.strip")),
                 std::vector{wall.indices.shifted(batcher.indices().base(wall.batch))});
        QCOMPARE_GT(countPixels(grabScreen(vertices), selectionColour), 30);
        QCOMPARE_GT(countPixels(grabScreen(editor.view2d()), selectionColour), 30);
        QCOMPARE_NE(grabScreen(editor.view3d()).pixelColor(editor.pixelOf(northWall)), plain);
        QStringList positions;
        for (std::uint32_t vertex = corners.first; vertex < corners.end(); ++vertex)
            positions << editor.cell("buffers.rows", countText(vertex), "position");
        positions.sort();
        QCOMPARE(positions, (QStringList{"0, 128, 0", "0, 128, 128", "256, 128, 0", "256, 128, 128"}));
        editor.showTab("Batches");
        const QModelIndexList rows = editor.child<QTableView>("batches.table").selectionModel()->selectedRows();
        QCOMPARE(rows.value(0).data().toString().toStdString(),
                 editor.scene().level().materials()[wall.material.id].name);
        editor.showTab("Buffers");
        editor.press(Qt::Key_Escape);

        // This is the far wall of the other room, behind the closed door.
        const SurfaceId hidden =
            SurfaceRef{editor.window.session().document()->index().nearestLine({528, 64}, 1)->index,
                       SurfacePart::Middle}
                .id();
        const Placement& distant = *batcher.find(hidden);
        const QPointF inStrip =
            vertices.rectOf(distant.vertices.shifted(batcher.vertices().base(distant.batch))).center();
        click(vertices, inStrip);
        QCOMPARE(editor.window.session().selection().surfaces, std::vector<SurfaceId>{hidden});
        doubleClick(vertices, inStrip);
        QCOMPARE(pickAlongRay(editor.scene(), editor.window.session().view().camera().rayThrough({0, 0}, 1)).surface,
                 hidden);
        const QPoint middle = editor.view3d().rect().center();
        const QColor lit = grabScreen(editor.view3d()).pixelColor(middle);
        click(editor.view2d(), QPointF(3, 3));
        QVERIFY(markedIn(vertices).empty());
        QCOMPARE_GT(lit.red(), grabScreen(editor.view3d()).pixelColor(middle).red() + 40);
    }

    void aDoorFlashesExactlyWhatItRewrites() {
        Editor editor({inspectedWad()});
        editor.press(Qt::Key_P);
        const auto& buffer = editor.scene().level().batcher().vertices().buffer();
        const std::vector<LevelVertex> before(std::from_range, buffer.read({0, buffer.size()}));
        auto& strip = editor.child<BufferStrip>("vertices.strip");
        QTest::mouseMove(editor.window.windowHandle(),
                         editor.view3d().mapTo(&editor.window, editor.pixelOf({256, 64, 41})));
        editor.press(Qt::Key_E);
        editor.press(Qt::Key_P);
        QTRY_VERIFY(editor.scene().map().sectors[DoorMap().door].ceilingHeight > 0 && !flashingIn(strip).empty());

        std::vector<Range> rewritten;
        for (std::uint32_t vertex = 0; vertex < buffer.size(); ++vertex)
            if (buffer[vertex] != before[vertex])
                rewritten.push_back(editor.scene().level().batcher().describeVertices().spanAt(vertex)->range);
        QCOMPARE(flashingIn(strip), mergeRanges(rewritten, 0));
        QVERIFY(flashingIn(editor.child<BufferStrip>("indices.strip")).empty());
        const QImage lit = strip.grab().toImage();
        editor.press(Qt::Key_P);
        QTRY_VERIFY(flashingIn(strip).empty());
        const QImage unlit = strip.grab().toImage();
        for (std::uint32_t vertex = 0; vertex < buffer.size(); ++vertex) {
            const QPoint at = (strip.rectOf({vertex, 1}).topLeft() + QPointF(2, 1)).toPoint();
            QCOMPARE(lit.pixel(at) != unlit.pixel(at),
                     std::ranges::any_of(rewritten, [&](Range range) { return range.contains(vertex); }));
        }

        for (int choice = 0; choice < 4; ++choice)
            pressKeyIn(editor.child<QComboBox>("buffers.colouring"), Qt::Key_Down);
        const QImage heat = grabScreen(strip);
        const auto heatAt = [&](std::uint32_t vertex) {
            return heat.pixelColor((strip.rectOf({vertex, 1}).topLeft() + QPointF(2, 1)).toPoint());
        };
        QCOMPARE(heatAt(rewritten.front().first), heatColour(1));
        QCOMPARE_GT(countPixels(heat, heatColour(0)), 500);
    }

    void aStrategyChangesTheStripsAndTheComparison() {
        Editor editor({inspectedWad()});
        const QImage merged = grabScreen(editor.child<BufferStrip>("indices.strip"));
        editor.showTab("Batches");
        const auto count = editor.scene().level().batcher().surfaceCount();
        QVERIFY(editor.child<QToolButton>("batches.surface")
                    .text()
                    .startsWith(QString("surface (×%1)\n%1 draws").arg(count)));
        editor.click("batches.surface");
        QCOMPARE(editor.child<QComboBox>("strategy").currentText(), "surface");
        QCOMPARE(editor.child<QToolButton>("batches.merged").text(),
                 QString("merged (÷%1)\n1 draws, 1 binds").arg(count));
        editor.showTab("Buffers");
        QVERIFY(grabScreen(editor.child<BufferStrip>("indices.strip")) != merged);
    }

    void batchesAreIsolatedSteppedTintedFrozenAndSaved() {
        Editor editor({inspectedWad()});
        editor.chooseMenuItem("strategy.texture");
        editor.showTab("Batches");
        const QImage whole = grabScreen(editor.view3d());
        const std::uint32_t draws = editor.view3d().stats().levelDraws;
        editor.click3d(northWall);
        editor.click("batches.isolate");
        const QImage alone = grabScreen(editor.view3d());
        QCOMPARE(alone.pixelColor(editor.pixelOf({200, 64, 0})), voidColour);
        QCOMPARE_NE(alone.pixelColor(editor.pixelOf(northWall)), voidColour);

        editor.click("batches.step");
        QTRY_COMPARE(editor.child<QSlider>("batches.slider").maximum(), static_cast<int>(draws));
        pressKeyIn(editor.child<QSlider>("batches.slider"), Qt::Key_Right);
        QTRY_COMPARE(editor.view3d().stats().levelDraws, 2U);
        QVERIFY(editor.text("batches.draw").startsWith(QString("2 of %1").arg(draws)));
        editor.showTab("Buffers");
        click(editor.view2d(), QPointF(3, 3));
        QCOMPARE(grabScreen(editor.view3d()), whole);

        editor.showTab("Batches");
        editor.click("batching.tint");
        QCOMPARE_NE(grabScreen(editor.view3d()).pixelColor(editor.pixelOf(northWall)),
                    whole.pixelColor(editor.pixelOf(northWall)));
        editor.click("batching.tint");
        editor.chooseMenuItem("strategy.surface");
        editor.click("batching.freeze");
        doubleClick(editor.view2d(), editor.view2d().fromMap({400, 100}));
        editor.press(Qt::Key_Escape);
        QCOMPARE(grabScreen(editor.view3d()).pixelColor(editor.pixelOf({528, 100, 41})), voidColour);
        QCOMPARE(editor.text("view.badge"), "Culling is frozen");
        editor.click("batching.freeze");
        QCOMPARE_NE(grabScreen(editor.view3d()).pixelColor(editor.pixelOf({528, 100, 41})), voidColour);

        editor.chooseMenuItem("strategy.texture");
        QTest::keyClicks(&editor.child<QLineEdit>("batches.filter"), "ceil");
        editor.click("batching.csv");
        editor.typeIntoDialog(scratchPath("batches.csv"));
        QFile csv(scratchPath("batches.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QVERIFY(csv.readLine().startsWith(R"("Material","Sector","Base vertex")"));
        const QByteArray row = csv.readAll();
        QVERIFY2(row.startsWith(R"("flat:CEIL",,8,0,12,)") && row.endsWith(",18\r\n"), row);
    }

    void anInjectedGpuDifferenceIsFoundAndLocated_data() {
        QTest::addColumn<GraphicsApi>("api");
        QTest::newRow("opengl") << GraphicsApi::OpenGl;
        QTest::newRow("vulkan") << GraphicsApi::Vulkan;
    }

    void anInjectedGpuDifferenceIsFoundAndLocated() {
        QFETCH(const GraphicsApi, api);
        Editor editor({inspectedWad()}, api);
        editor.press(Qt::Key_P);
        editor.click3d({180, 30, 0}, Qt::ControlModifier);
        editor.press(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY(editor.text("status.text").startsWith("The GPU's buffers equal the CPU's"));

        const auto corruptElement = [&](const QString& buffer, std::uint32_t element) {
            auto& strip = editor.child<BufferStrip>(buffer + ".strip");
            click(strip, strip.rectOf({element, 1}).center());
            editor.chooseMenuItem("gpu.plant");
            click(editor.view2d(), QPointF(3, 3));
            editor.press(Qt::Key_G, Qt::ControlModifier);
            QTRY_VERIFY(!editor.text("buffers.finding").isEmpty());
            QCOMPARE_GT(countPixels(grabScreen(strip), faultColour), 10);
            QVERIFY(!markedIn(strip).empty());
        };
        const auto repair = [&] {
            editor.chooseMenuItem("gpu.mend");
            QTRY_VERIFY(editor.text("buffers.finding").isEmpty());
        };
        corruptElement("vertices", 2);
        QCOMPARE(editor.text("buffers.finding").section(',', 0, 0),
                 "Vertices: 1 differs on the GPU. Element 2 (sector 0");
        QVERIFY2(editor.text("buffers.finding").contains("at byte 75: position is ") &&
                     editor.text("buffers.finding").contains(", 32 on the GPU"),
                 qPrintable(editor.text("buffers.finding")));
        repair();
        corruptElement("indices", 7);
        QVERIFY(editor.text("buffers.finding").startsWith("Indices: 1 differs on the GPU. Element 7 "));
        repair();
        corruptElement("matrices", 0);
        QVERIFY2(editor.text("buffers.finding").startsWith("Matrices: 1 differs on the GPU. Element 0 (cinderling 1)"),
                 qPrintable(editor.text("buffers.finding")));
        repair();
        corruptElement("joints", 500);
        QVERIFY(editor.text("buffers.finding").startsWith("Joints: 1 differs"));
    }

    void goesToAnOffsetAndSavesAPicture() {
        Editor editor({inspectedWad()});
        const auto goTo = [&](const QString& text) {
            auto& field = editor.child<QLineEdit>("buffers.offset");
            field.clear();
            QTest::keyClicks(&field, text);
            QTest::keyClick(&field, Qt::Key_Return);
            return editor.window.session().selection().element.value_or(BufferRange{}).range.first;
        };
        QCOMPARE(goTo("9"), 9U);
        QCOMPARE(goTo("0x1A0"), 13U);
        QCOMPARE(goTo("1,024 B"), 32U);
        QCOMPARE(editor.cell("buffers.rows", "32", "Byte"), "1,024");
        QCOMPARE(goTo("99999"), 32U);
        QVERIFY(editor.text("status.text").startsWith("Vertices: the buffer ends after"));

        click(editor.child<QLineEdit>("buffers.offset"), {5, 5});
        editor.showTab("Timeline");
        editor.press(Qt::Key_K);
        QCOMPARE(editor.text("status.text"), "No enemy is alive");

        editor.chooseMenuItem("picture.timeline");
        editor.typeIntoDialog(scratchPath("timeline.png"));
        QCOMPARE(QImage(scratchPath("timeline.png")).size(),
                 editor.child<QDockWidget>("dock.timeline").widget()->size());
    }
};

WADWRIGHT_TEST(LevelInspectorTest);

} // namespace wadwright::test

#include "level_inspector_test.moc"
