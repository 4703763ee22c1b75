// The editor outlives model files, scripts and background work that fail in the worst ways.

#include "app/window/background_job.h"
#include "app/window/status_line.h"
#include "tests/gui/forms.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "views/panels/task_queue.h"

namespace wadwright::test {

class ContainmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetUserFiles(); }

    void aModelThatHasGoneBadDoesNotCostTheMapAtTheNextStart() {
        const QString model = writeScratch("guy.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        {
            Editor editor(doorFiles("modelled.wad") << model, GraphicsApi::OpenGl, {}, true);
            editor.choose("file.quit");
            QTRY_VERIFY(!editor.window.isVisible());
        }
        writeScratch("guy.obj", "v 0 0 0\nv 1 0 0\nf 1 2 9");
        const Editor editor({});
        QVERIFY2(editor.window.windowTitle().contains("modelled.wad"), qPrintable(editor.window.windowTitle()));
        QVERIFY2(editor.notice().contains("guy.obj: it cannot be read"), qPrintable(editor.notice()));
    }

    void aScriptThatCrashesTheEngineChangesNothing() {
        Editor editor(doorFiles("crashed.wad"));
        editor.choose("scripts.run");
        editor.typeIntoDialog(writeScratch(
            "deep.js",
            "map.sectors[0].heightfloor = 8; let p = {}; for (let i = 0; i < 3e5; ++i) p = new Proxy(p, {}); p.x"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice().contains("The script changed nothing. deep.js: "), 60'000);
        QVERIFY(documentOf(editor).isSaved());

        writeScratch("deep.js", "map.sectors[0].heightfloor = 16");
        editor.choose("scripts.again");
        QTRY_COMPARE_WITH_TIMEOUT(floorOf(editor.scene().map()), 16, 60'000);
    }

    void aTaskThatThrowsFailsAndTheNextOneRuns() {
        TaskQueue queue(nullptr);
        std::string heard;
        const auto failed = [&](const Error& error) { heard += error.message; };
        queue.add([]() -> TaskQueue::Then { throw std::bad_alloc(); }, failed);
        queue.add([&] { return [&] { heard += ", next"; }; }, failed);
        QTRY_VERIFY(!queue.isBusy());
        QCOMPARE(heard, "out of memory, next");
    }

    void aJobThatThrowsFailsAndEnds() {
        const Editor editor(doorFiles("job.wad"));
        BackgroundJob job(editor.part<StatusLine>(), "greedy");
        std::string heard;
        job.start(
            "Working", [](const std::stop_token&) -> std::function<void()> { throw std::bad_alloc(); },
            [&](const Error& error) { heard = error.message; });
        QTRY_COMPARE(heard, "out of memory");
        QVERIFY(!job.isRunning() && !job.isVisible());
    }
};

WADWRIGHT_TEST(ContainmentTest);

} // namespace wadwright::test

#include "containment_test.moc"
