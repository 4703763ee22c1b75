// These tests cover Test Map, which starts an engine, and running scripts from the window.

#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"

#include <QAbstractButton>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace wadwright::test {
namespace {

void runScriptFile(Editor& editor, const QString& name, const QByteArray& source) {
    editor.chooseMenuItem("scripts.run");
    editor.typeIntoDialog(writeScratch(name, source));
}

bool isRunning(const Editor& editor) {
    return editor.child<QAbstractButton>("script.cancel").isVisible();
}

QString console(const Editor& editor) {
    return editor.child<QPlainTextEdit>("console").toPlainText();
}

} // namespace

class TestMapAndScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }

    void theEngineGetsTheUnsavedMap() {
        const QStringList files = doorFiles("tested; $x.wad");
        const QByteArray original = fileBytes(files[1]);
        Editor editor(files);
        setPreference(editor, "engine",
                      writeProgram("engine/mock", "cd \"$(dirname \"$0\")\"\n"
                                                  "for word; do echo \"$word\"; case \"$word\" in *test.wad) cp "
                                                  "\"$word\" got.wad;; esac; done > writing\n"
                                                  "mv writing arguments; exec sleep 50"));
        setPreference(editor, "arguments", "-record \"my demo\"");
        setFloor(editor, 8);
        const QString argumentsFile = scratchPath("engine/arguments");
        const auto played = [] { return unwrap(readMap(mapEntryIn(scratchPath("engine/got.wad")))); };

        editor.press(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(argumentsFile), 30'000);
        const QString arguments = QString::fromUtf8(fileBytes(argumentsFile));
        QVERIFY2(arguments.startsWith("-iwad\n" + files[0] + "\n-file\n" + files[1] + '\n'), qPrintable(arguments));
        QVERIFY(arguments.endsWith("-warp\n1\n-record\nmy demo\n"));
        QCOMPARE(floorOf(played()), 8);
        QCOMPARE(played().things[{0}].position.x, 64);

        QVERIFY(QFile::remove(argumentsFile));
        editor.window.session().view().setCamera({{400, 32, 41}, 90});
        editor.press(Qt::Key_F9, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(argumentsFile), 30'000);
        QCOMPARE(played().things[{0}].position.x, 400);
        QCOMPARE(played().things[{0}].angle, 90);
        QCOMPARE(editor.notice(), "");
        QCOMPARE(fileBytes(files[1]), original);
        QCOMPARE(documentOf(editor).stepCount(), 1U);
    }

    void aWrappedEngineEndsWithANewTestAndWithTheEditor() {
        const QString log = scratchPath("wrapped/log");
        const auto logged = [&] { return QFile::exists(log) ? fileBytes(log) : QByteArray(); };
        {
            Editor editor(doorFiles("wrapped.wad"));
            writeProgram("wrapped/engine", "trap 'echo end >> log; exit' TERM; echo start >> log; sleep 100 & wait");
            setPreference(editor, "engine", writeProgram("wrapped/wrapper", "cd \"${0%/*}\"; ./engine; true"));
            editor.press(Qt::Key_F9);
            QTRY_COMPARE_WITH_TIMEOUT(logged(), "start\n", 30'000);
            editor.press(Qt::Key_F9);
            QTRY_VERIFY_WITH_TIMEOUT(logged().count("start") == 2 && logged().count("end") == 1, 30'000);
            QCOMPARE(editor.notice(), "");
        }
        QTRY_COMPARE_WITH_TIMEOUT(logged().count("end"), 2, 30'000);
    }

    void aTestThatCannotRunSaysWhy() {
        Editor editor({});
        editor.chooseMenuItem("test.map");
        QVERIFY(editor.notice().contains("IWAD"));
        editor.drop(doorFiles("why.wad"));
        setPreference(editor, "engine", scratchPath("absent"));
        editor.chooseMenuItem("test.map");
        QVERIFY(editor.notice().contains("absent: there is no such program"));
        setPreference(editor, "engine", writeProgram("grumpy", "echo starting; echo 'no <b>video' >&2; exit 3"));
        editor.chooseMenuItem("test.map");
        QTRY_COMPARE_WITH_TIMEOUT(editor.notice(), "grumpy failed with status 3. Its output: starting / no <b>video",
                                  30'000);
        editor.window.session().view().setCamera({{-500, 0, 41}});
        editor.chooseMenuItem("test.here");
        QVERIFY(editor.notice().contains("outside the map"));
    }

    void aScriptIsOneStepAndRunsAgain() {
        Editor editor(doorFiles("scripted.wad"));
        runScriptFile(editor, "raise.js", "for (const s of map.sectors) s.heightfloor -= 8; console.log('<b>', 3);");
        QTRY_COMPARE(floorOf(editor.scene().map()), -8);
        QCOMPARE(console(editor), "<b> 3");
        QVERIFY(editor.child<QPlainTextEdit>("console").isVisible());
        QCOMPARE(documentOf(editor).stepCount(), 1U);
        QCOMPARE(documentOf(editor).stepName(0), "Run raise.js");

        writeScratch("raise.js", "map.sectors[0].heightfloor = 1;\nmap.sectors[9].heightfloor = 1;");
        editor.press(Qt::Key_F6, Qt::ShiftModifier);
        QTRY_VERIFY(editor.notice().contains("raise.js: line 2"));
        QVERIFY(console(editor).contains("line 2") && !editor.window.findChild<QMessageBox*>());
        QCOMPARE(floorOf(editor.scene().map()), -8);
    }

    void theUsersScriptsAreInTheMenu() {
        Editor editor(doorFiles("listed.wad"));
        writeScratch("data/wadwright/scripts/up & away.js", "map.sectors[0].heightfloor = 48;");
        auto* menu = qobject_cast<QMenu*>(editor.child<QAction>("scripts.run").associatedObjects().back());
        QMenuBar* bar = editor.window.menuBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(menu->menuAction()).center());
        QVERIFY(QTest::qWaitForWindowExposed(menu));
        QCOMPARE(menu->actions().back()->text(), "up && away.js");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().back()).center());
        QTRY_COMPARE(floorOf(editor.scene().map()), 48);
    }

    void aRunawayScriptIsCancelledAndNeverReachesAnotherMap() {
        Editor editor(doorFiles("runaway.wad"));
        runScriptFile(editor, "runaway.js", "map.sectors[0].heightfloor = 1; for (let i = 0;; ++i) console.log(i);");
        QTRY_VERIFY(!console(editor).isEmpty());
        editor.click("script.cancel");
        QTRY_VERIFY(editor.notice().contains("cancelled"));
        QCOMPARE_LE(console(editor).count('\n'), 1000);
        QVERIFY(documentOf(editor).isSaved());

        editor.chooseMenuItem("scripts.again");
        QVERIFY(isRunning(editor));
        editor.chooseMenuItem("file.demo");
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(editor), 30'000);
        QVERIFY(documentOf(editor).isSaved() && editor.notice().isEmpty());
        // When the window closes, it must not wait forever for this script.
        editor.chooseMenuItem("scripts.again");
    }
};

WADWRIGHT_TEST(TestMapAndScriptsTest);

} // namespace wadwright::test

#include "test_map_and_scripts_test.moc"
