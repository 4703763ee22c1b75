// These tests use the 2D view's tools with no window.

#include "tests/support/registry.h"
#include "tests/tools/tool_user.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/map2d/tools/tool_list.h"

#include <QFile>

namespace wadwright::test {
namespace {

using Extent = std::pair<glm::dvec2, glm::dvec2>;

} // namespace

class Map2dToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyToolHasAnIconAndTurnsOnAndOff() {
        ToolUser user;
        QVERIFY(map2dTools().size() >= 4);
        for (const Map2dTool& tool : map2dTools()) {
            QVERIFY2(QFile::exists(":/icons/" + tool.icon + ".svg"), qPrintable(tool.icon));
            user.editor.select({.sectors = {DoorMap().west}});
            user.toggle(tool.id);
            QCOMPARE(user.editor.toolId(), tool.id);
            user.toggle(tool.id);
            QVERIFY(!user.editor.gesture());
        }
        QVERIFY(!user.session.isModified());
    }

    void linesSnapToTheGridAndCloseASector() {
        ToolUser user;
        user.toggle("draw.lines");
        for (const glm::dvec2 point : {glm::dvec2(3, 254), {5, 390}, {700, 700}})
            user.click(point);
        QVERIFY(user.editor.stepBack());
        for (const glm::dvec2 point : {glm::dvec2(126, 381), {131, 260}, {2, 257}})
            user.click(point);
        QVERIFY(!user.editor.gesture());
        QVERIFY(user.extentOfSectorAt({64, 300}) == Extent({0, 256}, {128, 384}));
        QCOMPARE(user.document().stepCount(), 1U);
    }

    void aRectangleIsDraggedOutAndNeedsAnArea() {
        ToolUser user;
        user.toggle("draw.rectangle");
        user.click({0, 256});
        user.click({128, 256});
        QVERIFY2(user.status.contains("a width and a height"), qPrintable(user.status));
        user.editor.cancel();
        QVERIFY(!user.session.isModified());
        user.toggle("draw.rectangle");
        user.drag({0, 256}, {192, 320});
        QVERIFY(user.extentOfSectorAt({64, 300}) == Extent({0, 256}, {192, 320}));
    }

    void anEllipseHasTheChosenNumberOfSides() {
        ToolUser user;
        const std::size_t before = user.map().linedefs.size();
        user.toggle("draw.ellipse");
        QVERIFY(user.editor.adjust(-4));
        user.drag({0, 256}, {256, 512});
        QCOMPARE(user.map().linedefs.size(), before + 12);
    }

    void aBoxSelectsAndADragMovesTheSelection() {
        ToolUser user;
        user.editor.setMode(EditMode::Vertices);
        user.drag({-40, -40}, {40, 170});
        QCOMPARE(user.editor.selection().vertices.size(), 2U);
        user.drag({0, 0}, {-64, 0});
        QVERIFY(user.extentOfSectorAt({64, 64}) == Extent({-64, 0}, {256, 128}));
        undoEdit(user.editor);
        QVERIFY(user.extentOfSectorAt({64, 64}) == Extent({0, 0}, {256, 128}));
    }

    void aCancelledDragLeavesNoTrace() {
        ToolUser user;
        user.editor.setMode(EditMode::Things);
        user.editor.press(Qt::RightButton, {.position = {64, 64}});
        user.editor.move(Map2dPointer{.position = {128, 64}});
        QCOMPARE(user.session.scene()->map().things[{0}].position.x, 128);
        user.editor.cancel();
        QCOMPARE(user.session.scene()->map().things[{0}].position.x, 64);
        QCOMPARE(user.document().stepCount(), 0U);
    }

    void aTransformIsAppliedWhenItsToolIsTurnedOff() {
        ToolUser user;
        user.toggle("edit.transform");
        QVERIFY(!user.editor.gesture() && user.status.startsWith("Select something"));
        user.editor.setMode(EditMode::Sectors);
        user.toggle("draw.rectangle");
        user.drag({0, 384}, {256, 448});
        user.toggle("edit.transform");
        reorientTarget(user.editor, Reorientation::Left);
        QCOMPARE(user.document().stepCount(), 1U);
        user.toggle("edit.transform");
        QVERIFY(user.extentOfSectorAt({128, 416}) == Extent({96, 288}, {160, 544}));
    }
};

WADWRIGHT_TEST(Map2dToolsTest);

} // namespace wadwright::test

#include "map2d_tools_test.moc"
