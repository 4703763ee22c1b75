// Each window has its own map, and they share the clipboard and the preferences.

#include "app/window/window_list.h"
#include "core/edit/properties/properties.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "views/panels/map_list.h"

#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QLineEdit>

namespace wadwright::test {
namespace {

void waitForWindow(MainWindow& window) {
    if (!QTest::qWaitFor([&] { return window.isIdle(); }, 60'000))
        throw std::runtime_error("timed out waiting for the second window");
}

/// Opens a second window on MAP02 of the first window's file.
QPointer<MainWindow> openSecondWindow(Editor& editor) {
    editor.chooseMenuItem("file.newWindow");
    QList<MainWindow*> others = allMainWindows();
    others.removeOne(&editor.window);
    if (others.size() != 1)
        throw std::runtime_error("there is not exactly one new window");
    waitForWindow(*others.front());
    Q_EMIT others.front()->findChild<MapList*>()->mapChosen("MAP02");
    waitForWindow(*others.front());
    return others.front();
}

void triggerIn(const MainWindow& window, const QString& action) {
    window.findChild<QAction*>(action)->trigger();
}

} // namespace

class TwoWindowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }
    void cleanup() { qDeleteAll(allMainWindows()); }

    void aSectorIsCopiedToTheOtherWindowAndBothMapsOfOneWadAreSaved() {
        const QStringList files = doorFiles("two.wad");
        Editor editor(files, GraphicsApi::OpenGl, {}, true);
        const QPointer<MainWindow> second = openSecondWindow(editor);
        QCOMPARE(second->windowTitle(), "MAP02 – two.wad – Wadwright");
        QCOMPARE(editor.window.windowTitle(), "MAP01 – two.wad – Wadwright");

        setFloor(editor, 8);
        triggerIn(editor.window, "edit.copy");
        triggerIn(*second, "edit.paste");
        second->findChild<View2d*>()->editor().press(Qt::LeftButton, {.position = {128, 448}});
        QCOMPARE(second->session().document()->map().sectors.size(), 4U);
        QCOMPARE(documentOf(editor).map().sectors.size(), 3U);
        editor.waitUntilIdle();
        waitForWindow(*second);
        QCOMPARE(QDir(scratchPath("data/wadwright/recovery")).entryList({"*.journal"}).size(), 2);

        // Both saves are under way at once, and neither may undo the other.
        triggerIn(editor.window, "file.save");
        triggerIn(*second, "file.save");
        editor.waitUntilIdle();
        waitForWindow(*second);
        QVERIFY2(!editor.window.session().isModified(), qPrintable(editor.notice()));
        QVERIFY(!second->session().isModified());
        QCOMPARE(floorOf(unwrap(readMap(mapEntryIn(files[1], "MAP01")))), 8);
        const Map pasted = unwrap(readMap(mapEntryIn(files[1], "MAP02")));
        QCOMPARE(pasted.sectors.size(), 4U);
        QCOMPARE(pasted.sectors[{3}].floorHeight, 8);

        // A window that switches to a map gets what the other window has saved.
        Q_EMIT editor.child<MapList>().mapChosen("MAP02");
        editor.waitUntilIdle();
        QCOMPARE(documentOf(editor).map().sectors.size(), 4U);
    }

    void quitClosesEveryWindowButAsksAboutUnsavedEdits() {
        Editor editor(doorFiles("quit.wad"));
        const QPointer<MainWindow> second = openSecondWindow(editor);
        VERIFY_OK(changeProperty(*second->session().document(), SectorId{0}, "heightfloor", 8.0));
        triggerIn(editor.window, "file.quit");
        QVERIFY(!editor.window.isVisible() && second->isVisible());
        second->findChild<QMessageBox*>()->button(QMessageBox::Discard)->click();
        QTRY_VERIFY(!second);
    }

    void closingOneWindowLeavesTheOther() {
        Editor editor(doorFiles("close.wad"));
        const QPointer<MainWindow> second = openSecondWindow(editor);
        triggerIn(*second, "file.close");
        QTRY_VERIFY(!second);
        setFloor(editor, 8);
        editor.waitUntilIdle();
        QCOMPARE(floorOf(editor.scene().map()), 8);
    }

    void aPreferenceAppliesToBothWindows() {
        const QStringList files = doorFiles("shared.wad");
        Editor editor(files);
        const QPointer<MainWindow> second = openSecondWindow(editor);
        setPreference(editor, "builder", "no-such-builder");
        triggerIn(*second, "file.preferences");
        QCOMPARE(second->findChild<QLineEdit*>("preferences.builder")->text(), "no-such-builder");
    }
};

WADWRIGHT_TEST(TwoWindowsTest);

} // namespace wadwright::test

#include "two_windows_test.moc"
