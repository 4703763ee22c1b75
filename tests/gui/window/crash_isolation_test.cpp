// The editor must keep running when a model file, a script or a background task crashes or runs out of memory.

#include "app/window/status_line.h"
#include "app/window/status_task.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"

namespace wadwright::test {

class CrashIsolationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }

    void aCorruptedModelDoesNotStopTheMapFromReopening() {
        const QString model = writeScratch("guy.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        {
            Editor editor(doorFiles("modelled.wad") << model, GraphicsApi::OpenGl, {}, true);
            editor.chooseMenuItem("file.quit");
            QTRY_VERIFY(!editor.window.isVisible());
        }
        writeScratch("guy.obj", "v 0 0 0\nv 1 0 0\nf 1 2 9");
        const Editor editor({});
        QVERIFY2(editor.window.windowTitle().contains("modelled.wad"), qPrintable(editor.window.windowTitle()));
        QVERIFY2(editor.notice().contains("guy.obj: it cannot be read"), qPrintable(editor.notice()));
    }

    void editsAreRecoveredEvenIfAModelHasGoneBad() {
        const QString model = writeScratch("prop.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        const QStringList files = doorFiles("recovered.wad") << model;
        {
            Editor crashing(files, GraphicsApi::OpenGl, {}, true);
            setFloor(crashing, 8);
        }
        writeScratch("prop.obj", "v 0 0 0\nv 1 0 0\nf 1 2 9");
        Editor editor({files[0]}, GraphicsApi::OpenGl, {}, true);
        answerMessageBox(editor, QMessageBox::Open);
        QTRY_COMPARE_WITH_TIMEOUT(floorOf(editor.scene().map()), 8, 60'000);
        QVERIFY2(editor.notice().contains("prop.obj"), qPrintable(editor.notice()));
    }

    void aScriptThatCrashesTheEngineChangesNothing() {
        Editor editor(doorFiles("crashed.wad"));
        editor.chooseMenuItem("scripts.run");
        editor.typeIntoDialog(writeScratch(
            "deep.js",
            "map.sectors[0].heightfloor = 8; let p = {}; for (let i = 0; i < 3e5; ++i) p = new Proxy(p, {}); p.x"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice().contains("The script changed nothing. deep.js: "), 60'000);
        QVERIFY(documentOf(editor).isSaved());

        writeScratch("deep.js", "map.sectors[0].heightfloor = 16");
        editor.chooseMenuItem("scripts.again");
        QTRY_COMPARE_WITH_TIMEOUT(floorOf(editor.scene().map()), 16, 60'000);
    }

    void aJobThatThrowsFailsAndEnds() {
        const Editor editor(doorFiles("job.wad"));
        StatusTask job(editor.child<StatusLine>(), "greedy");
        std::string received;
        job.start(
            "Working", [](const std::stop_token&) -> std::function<void()> { throw std::bad_alloc(); },
            [&](const Error& error) { received = error.message; });
        QTRY_COMPARE(received, "out of memory");
        QVERIFY(!job.isRunning() && !job.isVisible());
    }
};

WADWRIGHT_TEST(CrashIsolationTest);

} // namespace wadwright::test

#include "crash_isolation_test.moc"
