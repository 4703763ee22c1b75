// A session keeps its document, scene, selection and journal in step without any window.

#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/properties/properties.h"
#include "core/session/scene_loader.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QDir>
#include <QSignalSpy>

namespace wadwright::test {
namespace {

void raiseFloor(MapSession& session, double height) {
    VERIFY_OK(changeProperty(*session.document(), SectorId{0}, "heightfloor", height));
}

double sceneFloor(const MapSession& session) {
    return session.scene()->map().sectors[{0}].floorHeight;
}

} // namespace

class MapSessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoSessionsAreIndependent() {
        MapSession first;
        MapSession second;
        first.open(sceneOf(DoorMap().builder.map));
        second.open(sceneOf(DoorMap().builder.map));
        raiseFloor(first, 24);
        first.select({.elements = {.sectors = {{0}}}});
        QVERIFY(first.isModified() && !second.isModified() && second.selection().empty());
        QCOMPARE(sceneFloor(first), 24);
        QCOMPARE(sceneFloor(second), 0);
    }

    void aDeletedElementLeavesTheSelection() {
        MapSession session;
        session.open(sceneOf(DoorMap().builder.map));
        session.select({.elements = {.sectors = {{0}}, .things = {{0}}}});
        const QSignalSpy changed(&session, &MapSession::selectionChanged);
        VERIFY_OK(deleteSelection(*session.document(), {.things = {{0}}}));
        QVERIFY(session.selection().elements == Selection{.sectors = {{0}}});
        QCOMPARE(changed.size(), 1);
    }

    void theJournalExistsOnlyWhileThereAreUnsavedEdits() {
        const QDir folder(scratchPath("session-journals"));
        MapSession session;
        session.journal().enable(folder.path());
        session.open(sceneOf(DoorMap().builder.map));
        raiseFloor(session, 8);
        QTRY_VERIFY(!session.journal().isBusy());
        QCOMPARE(folder.entryList({"*.journal"}).size(), 1);
        QVERIFY(session.document()->undo());
        QTRY_VERIFY(!session.journal().isBusy());
        QVERIFY(folder.entryList({"*.journal"}).isEmpty());
    }

    void onlyTheLatestLoadIsOpenedAndEditsDuringARestartAreKept() {
        Map map = DoorMap().builder.map;
        WadBuilder wad = testIwad().addMap(map);
        map.name = "MAP02";
        const QString path = wad.addMap(map).write("session/doom2.wad");
        MapSession session;
        SceneLoader loader(session);
        QSignalSpy loaded(&loader, &SceneLoader::loaded);
        loader.open({{path}, "MAP01"});
        loader.open({{path}, "MAP02"});
        QVERIFY(loaded.wait(60'000));
        QCOMPARE(session.location().stored()->name, "MAP02");

        const Document* document = session.document();
        loader.restart();
        raiseFloor(session, 16);
        QVERIFY(loaded.wait(60'000));
        QCOMPARE(loaded.size(), 2);
        QCOMPARE(session.document(), document);
        QCOMPARE(sceneFloor(session), 16);
    }
};

WADWRIGHT_TEST(MapSessionTest);

} // namespace wadwright::test

#include "map_session_test.moc"
