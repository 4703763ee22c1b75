// These tests use the 3D view's editing commands with no window.

#include "tests/support/registry.h"
#include "tests/tools/tool_user.h"
#include "views/view3d/tools/surface_editor.h"

namespace wadwright::test {
namespace {

/// Points from the middle of the west room in the given direction.
void pointAlong(SurfaceEditor& editor, const ToolUser& user, glm::vec3 direction) {
    editor.setHovered(pickAlongRay(*user.session.scene(), Ray{{160, 64, 64}, direction}));
}

} // namespace

class SurfaceEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repeatedHeightChangesAreOneUndoStep() {
        ToolUser user;
        SurfaceEditor editor(user.editor);
        pointAlong(editor, user, {0, 0, -1});
        editor.raise(8);
        editor.raise(8);
        QCOMPARE(user.map().sectors[DoorMap().west].floorHeight, 16);
        QCOMPARE(user.document().stepCount(), 1U);
    }

    void aTextureIsCopiedFromOneSurfaceToAnother() {
        ToolUser user;
        SurfaceEditor editor(user.editor);
        pointAlong(editor, user, {0, 0, 1});
        editor.pickTexture();
        pointAlong(editor, user, {0, 0, -1});
        editor.paste(true);
        QCOMPARE(user.map().names.spelling(user.map().sectors[DoorMap().west].floorTexture), "CEIL");
    }

    void aCommandWithNothingUnderThePointerSaysWhy() {
        ToolUser user;
        SurfaceEditor editor(user.editor);
        editor.brighten(-1);
        QVERIFY2(user.status.startsWith("Point at a wall"), qPrintable(user.status));
        QVERIFY(!user.session.isModified());
    }
};

WADWRIGHT_TEST(SurfaceEditorTest);

} // namespace wadwright::test

#include "surface_editor_test.moc"
