#include "core/edit/deleting.h"
#include "core/edit/properties.h"
#include "core/edit/transaction.h"
#include "core/geometry/surface_id.h"
#include "tests/gui/forms.h"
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

void saveAndSettle(Editor& editor) {
    editor.press(Qt::Key_S, Qt::ControlModifier);
    editor.settle();
}

bool showsLabel(const Editor& editor, const QString& text) {
    return std::ranges::any_of(editor.window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text, Qt::CaseInsensitive);
    });
}

bool hasLinesOf(const Map& map, const QString& path) {
    const Map file = must(readMap(entryIn(path)));
    return map.linedefs.size() == file.linedefs.size() && std::ranges::all_of(file.linedefs.ids(), [&](LinedefId id) {
               return map.linedefs.find(id) == file.linedefs[id];
           });
}

} // namespace

class RenumberingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetUserFiles(); }
    void cleanupTestCase() { forgetUserFiles(); }

    void afterASaveTheNumbersAreTheFilesAndUndoStillWorks() {
        const QStringList files = doorFiles("renumbered.wad");
        const QByteArray original = fileBytes(files[1]);
        Editor editor(files);
        deleteWestRoom(editor);
        selectElements(editor, {.sectors = {{2}}});
        editor.window.live().select(SharedSelection::ofSurface(SurfaceName{2}.id()));
        QTRY_VERIFY(showsLabel(editor, "Sector 2"));
        saveAndSettle(editor);
        QVERIFY(documentOf(editor).isSaved() && !editor.window.windowTitle().contains('*'));
        QVERIFY(editor.window.live().selection() == SharedSelection::ofSurface(SurfaceName{1}.id()));
        QTRY_VERIFY(showsLabel(editor, "Sector 1"));
        QVERIFY(hasLinesOf(documentOf(editor).map(), files[1]) && hasLinesOf(editor.scene().map(), files[1]));
        const Scene fresh(editor.scene().project(), documentOf(editor).map(), Strategy::Merged);
        QCOMPARE(drawnTriangles(editor.scene().level().batcher()).size(),
                 drawnTriangles(fresh.level().batcher()).size());

        enterProperty(editor, "heightfloor", "16");
        saveAndSettle(editor);
        QCOMPARE(must(readMap(entryIn(files[1]))).sectors[{1}].floorHeight, 16);
        documentOf(editor).jumpTo(0);
        saveAndSettle(editor);
        QCOMPARE(fileBytes(files[1]), original);
        QVERIFY(hasLinesOf(documentOf(editor).map(), files[1]));
    }

    void editsDuringTheSaveAreKeptAndRecovered() {
        const QStringList files = doorFiles("meanwhile.wad");
        {
            Editor editor(files, GraphicsApi::OpenGl, {}, true);
            deleteWestRoom(editor);
            editor.part<QAction>("file.save").trigger();
            VERIFY_OK(changeProperty(documentOf(editor), SectorId{2}, "heightfloor", 16.0));
            editor.settle();
            QVERIFY(!documentOf(editor).isSaved());
            QCOMPARE(editor.scene().map().sectors[{1}].floorHeight, 16);
            QVERIFY(documentOf(editor).undo() && documentOf(editor).isSaved() && documentOf(editor).redo());
        }
        Editor editor({files[0]}, GraphicsApi::OpenGl, {}, true);
        answer(editor, QMessageBox::Open);
        editor.settle();
        QCOMPARE(editor.scene().map().sectors[{1}].floorHeight, 16);
        QVERIFY(hasLinesOf(documentOf(editor).map(), files[1]));
    }

    void findAndProblemsKeepTheirElements() {
        DoorMap door;
        door.builder.map.sectors[door.east].floorTexture = door.builder.map.names.intern("ABSENT");
        const QString path = WadBuilder().addMap(door.builder.map).write("panels.wad");
        Editor editor({doorFiles("unused.wad").front(), path}, GraphicsApi::OpenGl, {}, false, Workspace::Design);
        const auto rowOf = [&](const QString& words) {
            const QAbstractItemModel& model = *editor.part<QTreeView>("problems.list").model();
            const QModelIndex row =
                model.match(model.index(0, 0), Qt::DisplayRole, words, 1, Qt::MatchContains | Qt::MatchRecursive)
                    .value(0);
            return (row.data().toString() + ' ' + row.siblingAtColumn(1).data().toString()).toLower();
        };
        QTRY_VERIFY(rowOf("ABSENT").contains("sector 2"));
        auto& find = editor.part<FindPanel>();
        find.search(FindWhat::Flat, "ABSENT");
        selectElements(editor, {.sectors = {door.east}});
        find.findChild<QCheckBox*>()->setChecked(true);

        deleteWestRoom(editor);
        saveAndSettle(editor);
        QTRY_VERIFY(rowOf("ABSENT").contains("sector 1"));
        QVERIFY(!rowOf("ABSENT").contains("new"));
        QCOMPARE(find.findChild<QTableView*>()->model()->rowCount(), 1);
    }

    void anEditThatIsUnderWayIsNotDisturbed() {
        Editor editor(doorFiles("under way.wad"));
        Document& document = documentOf(editor);
        deleteWestRoom(editor);
        editor.part<QAction>("file.save").trigger();
        Transaction drag(document, "Drag");
        editor.settle();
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
