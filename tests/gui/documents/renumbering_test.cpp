#include "core/edit/document/transaction.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/properties/properties.h"
#include "core/geometry/surfaces/surface_id.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"
#include "views/browsers/find_panel.h"

#include <QAction>
#include <QCheckBox>
#include <QTableView>
#include <QTreeView>

namespace wadwright::test {
namespace {

/// The west room is sector 0, so the east room's number goes from 2 to 1.
void deleteWestRoom(Editor& editor) {
    VERIFY_OK(deleteSelection(documentOf(editor), {.sectors = {{0}}}));
}

void saveAndWait(Editor& editor) {
    editor.press(Qt::Key_S, Qt::ControlModifier);
    editor.waitUntilIdle();
}

bool showsLabel(const Editor& editor, const QString& text) {
    return std::ranges::any_of(editor.window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text, Qt::CaseInsensitive);
    });
}

bool hasLinesOf(const Map& map, const QString& path) {
    const Map file = unwrap(readMap(mapEntryIn(path)));
    return map.linedefs.size() == file.linedefs.size() && std::ranges::all_of(file.linedefs.ids(), [&](LinedefId id) {
               return map.linedefs.find(id) == file.linedefs[id];
           });
}

} // namespace

class RenumberingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }
    void cleanupTestCase() { clearUserFiles(); }

    void afterASaveTheNumbersMatchTheFileAndUndoStillWorks() {
        const QStringList files = doorFiles("renumbered.wad");
        const QByteArray original = fileBytes(files[1]);
        Editor editor(files);
        deleteWestRoom(editor);
        selectElements(editor, {.sectors = {{2}}});
        editor.window.session().select(SharedSelection::ofSurface(SurfaceRef{2}.id()));
        QTRY_VERIFY(showsLabel(editor, "Sector 2"));
        saveAndWait(editor);
        QVERIFY(documentOf(editor).isSaved() && !editor.window.windowTitle().contains('*'));
        QVERIFY(editor.window.session().selection() == SharedSelection::ofSurface(SurfaceRef{1}.id()));
        QTRY_VERIFY(showsLabel(editor, "Sector 1"));
        QVERIFY(hasLinesOf(documentOf(editor).map(), files[1]) && hasLinesOf(editor.scene().map(), files[1]));
        const Scene fresh(editor.scene().project(), documentOf(editor).map(), Strategy::Merged);
        QCOMPARE(drawnTriangles(editor.scene().level().batcher()).size(),
                 drawnTriangles(fresh.level().batcher()).size());

        enterProperty(editor, "heightfloor", "16");
        saveAndWait(editor);
        QCOMPARE(unwrap(readMap(mapEntryIn(files[1]))).sectors[{1}].floorHeight, 16);
        documentOf(editor).jumpTo(0);
        saveAndWait(editor);
        QCOMPARE(fileBytes(files[1]), original);
        QVERIFY(hasLinesOf(documentOf(editor).map(), files[1]));
    }

    void editsDuringTheSaveAreKeptAndRecovered() {
        const QStringList files = doorFiles("meanwhile.wad");
        {
            Editor editor(files, GraphicsApi::OpenGl, {}, true);
            deleteWestRoom(editor);
            editor.child<QAction>("file.save").trigger();
            VERIFY_OK(changeProperty(documentOf(editor), SectorId{2}, "heightfloor", 16.0));
            editor.waitUntilIdle();
            QVERIFY(!documentOf(editor).isSaved());
            QCOMPARE(editor.scene().map().sectors[{1}].floorHeight, 16);
            QVERIFY(documentOf(editor).undo() && documentOf(editor).isSaved() && documentOf(editor).redo());
        }
        Editor editor({files[0]}, GraphicsApi::OpenGl, {}, true);
        answerMessageBox(editor, QMessageBox::Open);
        editor.waitUntilIdle();
        QCOMPARE(editor.scene().map().sectors[{1}].floorHeight, 16);
        QVERIFY(hasLinesOf(documentOf(editor).map(), files[1]));
    }

    void findAndProblemsKeepTheirElements() {
        DoorMap door;
        door.builder.map.sectors[door.east].floorTexture = door.builder.map.names.intern("ABSENT");
        const QString path = WadBuilder().addMap(door.builder.map).write("panels.wad");
        Editor editor({doorFiles("unused.wad").front(), path}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        const auto rowOf = [&](const QString& words) {
            const QAbstractItemModel& model = *editor.child<QTreeView>("problems.list").model();
            const QModelIndex row =
                model.match(model.index(0, 0), Qt::DisplayRole, words, 1, Qt::MatchContains | Qt::MatchRecursive)
                    .value(0);
            return (row.data().toString() + ' ' + row.siblingAtColumn(1).data().toString()).toLower();
        };
        QTRY_VERIFY(rowOf("ABSENT").contains("sector 2"));
        auto& find = editor.child<FindPanel>();
        find.search(FindWhat::Flat, "ABSENT");
        selectElements(editor, {.sectors = {door.east}});
        find.findChild<QCheckBox*>()->setChecked(true);

        deleteWestRoom(editor);
        saveAndWait(editor);
        QTRY_VERIFY(rowOf("ABSENT").contains("sector 1"));
        QVERIFY(!rowOf("ABSENT").contains("new"));
        QCOMPARE(find.findChild<QTableView*>()->model()->rowCount(), 1);
    }

    void anEditInProgressIsNotDisturbed() {
        Editor editor(doorFiles("under way.wad"));
        Document& document = documentOf(editor);
        deleteWestRoom(editor);
        editor.child<QAction>("file.save").trigger();
        Transaction drag(document, "Drag");
        editor.waitUntilIdle();
        QVERIFY(!document.map().sectors.contains({0}));
        drag.change(SectorId{2}, [](Sector& sector) { sector.light = 33; });
        VERIFY_OK(drag.commit());
        QTRY_VERIFY(document.map().sectors.contains({0}));
        QCOMPARE(document.map().sectors[{1}].light, 33);
    }
};

WADWRIGHT_TEST(RenumberingTest);

} // namespace wadwright::test

#include "renumbering_test.moc"
