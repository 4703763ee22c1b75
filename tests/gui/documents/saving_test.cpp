#include "app/settings/settings.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/properties/properties.h"
#include "core/map/dialect.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>

namespace wadwright::test {
namespace {

double savedFloor(const QString& path, const std::string& map = "MAP01") {
    return floorOf(unwrap(readMap(mapEntryIn(path, map))));
}

QString listedMaps(const Editor& editor) {
    const auto& list = editor.child<QListWidget>("maps");
    QStringList rows;
    for (int row = 0; row < list.count(); ++row)
        rows << list.item(row)->text().trimmed() + (row == list.currentRow() ? "<" : "");
    return rows.join(' ');
}

void clickMap(Editor& editor, int row) {
    auto& list = editor.child<QListWidget>("maps");
    click(*list.viewport(), list.visualItemRect(list.item(row)).center());
    editor.waitUntilIdle();
}

void save(Editor& editor) {
    editor.press(Qt::Key_S, Qt::ControlModifier);
    editor.waitUntilIdle();
}

void drawRoom(Editor& editor, double west) {
    QVERIFY(drawLines(documentOf(editor), {{west, 0}, {west, 128}, {west + 128, 128}, {west + 128, 0}}, Path::Closed,
                      {.floorTexture = "FLOOR", .ceilingTexture = "CEIL", .wallTexture = "WALL"}));
}

QFileInfoList journals() {
    return QDir(scratchPath("data/wadwright/recovery")).entryInfoList({"*.journal"});
}

/// Opens an editor that keeps a recovery journal. Destroying it without closing it leaves the journal behind, as a
/// crash does.
Editor journaling(const QStringList& files) {
    return Editor(files, GraphicsApi::OpenGl, {}, true);
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { clearUserFiles(); }
    void cleanupTestCase() { clearUserFiles(); }

    void saveTakesAHalfTypedValueAndTheListFollowsTheFile() {
        const QStringList files = doorFiles("save.wad");
        Editor editor(files);
        setFloor(editor, 8);
        QCOMPARE(editor.window.windowTitle(), "MAP01* – save.wad – Wadwright");
        typeProperty(editor, "heightfloor", "24");
        save(editor);
        QCOMPARE(editor.window.windowTitle(), "MAP01 – save.wad – Wadwright");
        QCOMPARE(savedFloor(files[1]), 24);
        clickMap(editor, 2);
        QCOMPARE(floorOf(editor.scene().map()), 0);
        clickMap(editor, 1);
        QCOMPARE(floorOf(editor.scene().map()), 24);
    }

    void aNewMapIsInNoFileUntilItIsSaved() {
        const QStringList files{doorFiles("unused.wad").front()};
        {
            Editor editor = journaling(files);
            editor.press(Qt::Key_N, Qt::ControlModifier);
            typeInDialog(editor, "map.name", "things");
            QVERIFY(editor.text("map.remark").contains("cannot name a map"));
            confirm(editor, typeInDialog(editor, "map.name", "dust"));
            QCOMPARE(editor.window.windowTitle(), "DUST – New map – Wadwright");
            QCOMPARE(listedMaps(editor), "New map DUST< doom2.wad MAP01");
            drawRoom(editor, 0);
            editor.drop({WadBuilder().add("PWALL", patchBytes(64, 128, [](int, int) { return 33; })).write("art.wad")});
            QCOMPARE(editor.scene().map().sectors.size(), 1U);
            editor.press(Qt::Key_S, Qt::ControlModifier);
            editor.typeIntoDialog(scratchPath("dust"));
            QCOMPARE(editor.notice(), "");
            QCOMPARE(firstNodeError(mapEntryIn(scratchPath("dust.wad"), "DUST")), "");
            QCOMPARE(listedMaps(editor), "dust.wad DUST< doom2.wad MAP01");
            QVERIFY(documentOf(editor).canUndo() && journals().isEmpty());
        }
        Editor editor({});
        QCOMPARE(editor.window.windowTitle(), "DUST – dust.wad – Wadwright");
        QCOMPARE(editor.scene().project()->files,
                 (files + QStringList{scratchPath("art.wad"), scratchPath("dust.wad")}));
    }

    void aMapIsMadeInAFormatAndConvertedAfterAWarning() {
        {
            Editor editor = journaling(doorFiles("formats.wad"));
            editor.press(Qt::Key_N, Qt::ControlModifier);
            QDialog& fresh = typeInDialog(editor, "map.name", "map07");
            QTest::keyClicks(&editor.child<QComboBox>("map.format"), "u");
            confirm(editor, fresh);
            QCOMPARE(namespaceOf(documentOf(editor).map()), "zdoom");
            drawRoom(editor, 0);
            VERIFY_OK(changeProperty(documentOf(editor), SectorId{0}, "gravity", 0.5));
            editor.press(Qt::Key_S, Qt::ControlModifier);
            editor.typeIntoDialog(scratchPath("text"));
            QCOMPARE(editor.notice(), "");
            QVERIFY(fileBytes(scratchPath("text.wad")).contains("gravity = 0.5;"));

            editor.chooseMenuItem("file.convert");
            auto& report = editor.child<QPlainTextEdit>("map.losses");
            QTRY_VERIFY(report.toPlainText().contains("field gravity is dropped (sector 0)"));
            auto& dialog = dynamic_cast<QDialog&>(*report.window());
            focusDialog(dialog);
            QCOMPARE(QApplication::focusWidget(), &editor.child<QComboBox>("map.format"));
            confirm(editor, dialog);
            QCOMPARE(editor.window.windowTitle(), "MAP07* – text.wad – Wadwright");
            QCOMPARE(editor.scene().map().format, MapFormat::Hexen);
        }
        Editor editor = journaling({demoWad});
        answerMessageBox(editor, QMessageBox::Open);
        editor.waitUntilIdle();
        QCOMPARE(editor.window.windowTitle(), "MAP07* – text.wad – Wadwright");
        save(editor);
        QCOMPARE(mapEntryIn(scratchPath("text.wad"), "MAP07").format, MapFormat::Hexen);
        QCOMPARE(firstNodeError(mapEntryIn(scratchPath("text.wad"), "MAP07")), "");
    }

    void aMapInAnArchiveIsSavedThere() {
        const QStringList files = doorFiles("inner.wad");
        const QString mod = writeScratch("mod.pk3", zipOf({{"maps/map01.wad", fileBytes(files[1])}, {"a.txt", "a"}}));
        Editor editor({files[0], mod});
        setFloor(editor, 8);
        save(editor);
        QCOMPARE(editor.window.windowTitle(), "MAP01 – mod.pk3 – Wadwright");
        setFloor(editor, 16);
        editor.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        editor.typeIntoDialog(scratchPath("copy.pk3"));
        QCOMPARE(editor.window.windowTitle(), "MAP01 – copy.pk3 – Wadwright");
        QCOMPARE(savedFloor(mod + "/maps/map01.wad"), 8);
        QCOMPARE(savedFloor(scratchPath("copy.pk3/maps/map01.wad")), 16);
    }

    void aNewMapDoesNotOverwriteAWadWithoutAsking() {
        const QStringList files = doorFiles("taken.wad");
        const QByteArray before = fileBytes(files.back());
        Editor editor(files);
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE_NE(editor.child<QLineEdit>("map.name").text(), "MAP01");
        confirm(editor, typeInDialog(editor, "map.name", "map09"));
        drawRoom(editor, 0);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.child<QFileDialog>().setOption(QFileDialog::DontConfirmOverwrite);
        editor.typeIntoDialog(files.back());
        QVERIFY2(editor.child<QMessageBox>().text().contains("Save Into"),
                 qPrintable(editor.child<QMessageBox>().text()));
        QCOMPARE(fileBytes(files.back()), before);
    }

    void theDemosMapGoesToANewPwadAndKeepsItsTextures() {
        {
            Editor editor = journaling({});
            setFloor(editor, -8);
            editor.chooseMenuItem("file.save");
            editor.typeIntoDialog(scratchPath("from-demo.wad"));
            QVERIFY(lumpNames(scratchPath("from-demo.wad")).startsWith("MAP01 THINGS"));
        }
        Editor editor({}, GraphicsApi::OpenGl, {QFileInfo(doorFiles("unused.wad").front()).path()});
        QCOMPARE(floorOf(editor.scene().map()), -8);
        QCOMPARE(editor.notice(), "");
    }

    void saveAsAndSaveIntoMoveTheMapAndKeepItsHistory() {
        const QStringList files = doorFiles("first.wad");
        const QByteArray original = fileBytes(files[1]);
        Editor editor(files);
        setFloor(editor, 8);
        editor.chooseMenuItem("file.saveAs");
        editor.typeIntoDialog(scratchPath("second.wad"));
        QCOMPARE(listedMaps(editor), "second.wad MAP01< MAP02");
        QCOMPARE(fileBytes(files[1]), original);
        QVERIFY(documentOf(editor).undo());
        save(editor);
        QCOMPARE(fileBytes(scratchPath("second.wad")), original);

        QVERIFY(documentOf(editor).redo());
        const QString third = doorFiles("third.wad").back();
        editor.chooseMenuItem("file.saveInto");
        editor.typeIntoDialog(third);
        confirm(editor, typeInDialog(editor, "map.name", "map02"));
        QVERIFY(answerMessageBox(editor, QMessageBox::Save).contains("already has a map MAP02"));
        editor.waitUntilIdle();
        QCOMPARE(editor.window.windowTitle(), "MAP02 – third.wad – Wadwright");
        QCOMPARE(savedFloor(third, "MAP02"), 8);
        QCOMPARE(savedFloor(third), 0);
        QVERIFY(documentOf(editor).canUndo());
    }

    void leavingUnsavedEditsAsks() {
        const QStringList files = doorFiles("asks.wad");
        Editor editor(files);
        setFloor(editor, 8);
        const std::vector<std::function<void()>> ways{
            [&] { clickMap(editor, 2); }, [&] { editor.drop({doorFiles("other.wad").back()}); },
            [&] { editor.chooseMenuItem("file.demo"); }, [&] { editor.chooseMenuItem("file.quit"); },
            [&] {
                editor.chooseMenuItem("file.new");
                confirm(editor, typeInDialog(editor, "map.name", "MAP03"));
            }};
        for (const auto& leave : ways) {
            leave();
            QVERIFY(answerMessageBox(editor, QMessageBox::Cancel).contains("MAP01 in asks.wad has unsaved edits"));
            QVERIFY(editor.window.isVisible());
            QCOMPARE(listedMaps(editor), "asks.wad MAP01< MAP02");
            QCOMPARE(floorOf(editor.scene().map()), 8);
        }
        clickMap(editor, 2);
        answerMessageBox(editor, QMessageBox::Save);
        QTRY_COMPARE(editor.window.windowTitle(), "MAP02 – asks.wad – Wadwright");
        setFloor(editor, 16);
        clickMap(editor, 1);
        answerMessageBox(editor, QMessageBox::Discard);
        QCOMPARE(floorOf(editor.scene().map()), 8);
        QCOMPARE(savedFloor(files[1], "MAP02"), 0);
        setFloor(editor, 32);
        editor.chooseMenuItem("file.quit");
        answerMessageBox(editor, QMessageBox::Save);
        QTRY_VERIFY(!editor.window.isVisible());
        QCOMPARE(savedFloor(files[1]), 32);
    }

    void aFailedOrCancelledSaveLosesNothing() {
        const QStringList files = doorFiles("gone/fails.wad");
        Editor editor(files);
        setFloor(editor, 8);
        QVERIFY(QDir(scratchPath("gone")).removeRecursively());
        editor.chooseMenuItem("file.quit");
        answerMessageBox(editor, QMessageBox::Save);
        QTRY_VERIFY(editor.notice().contains("fails.wad: cannot write it"));
        QVERIFY(editor.window.isVisible() && !documentOf(editor).isSaved());

        editor.drop({files[0]});
        answerMessageBox(editor, QMessageBox::Discard);
        setFloor(editor, 8);
        editor.chooseMenuItem("file.demo");
        answerMessageBox(editor, QMessageBox::Save);
        QTest::keyClick(&editor.child<QFileDialog>(), Qt::Key_Escape);
        QTRY_VERIFY(!editor.window.findChild<QFileDialog*>());
        editor.waitUntilIdle();
        QCOMPARE(editor.window.windowTitle(), "MAP01* – doom2.wad – Wadwright");
    }

    void aSlowNodeBuilderCanBeCancelledAndAMissingOneIsAWarning() {
        const QStringList files = doorFiles("nodes.wad");
        const QByteArray original = fileBytes(files[1]);
        Editor editor(files);
        setPreference(editor, "builder", writeProgram("slow", "exec sleep 50"));
        drawRoom(editor, 1024);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        setFloor(editor, 8);
        editor.click("save.cancel");
        QTRY_VERIFY(editor.notice().contains("cancelled"));
        QCOMPARE(fileBytes(files[1]), original);

        setPreference(editor, "builder", scratchPath("absent"));
        editor.chooseMenuItem("file.quit");
        answerMessageBox(editor, QMessageBox::Save);
        QTRY_VERIFY(editor.notice().contains("MAP01 has no nodes"));
        QVERIFY(editor.window.isVisible() && documentOf(editor).isSaved());
    }

    void editsDuringASaveStayUnsaved() {
        const QStringList files = doorFiles("during.wad");
        Editor editor = journaling(files);
        setFloor(editor, 8);
        editor.child<QAction>("file.save").trigger();
        QVERIFY(changeProperty(documentOf(editor), SectorId{0}, "heightfloor", 16.0));
        editor.waitUntilIdle();
        QCOMPARE(savedFloor(files[1]), 8);
        QVERIFY(editor.window.windowTitle().contains('*'));
        QCOMPARE(journals().size(), 1);
    }

    void rebuildingTheSceneKeepsEditsFromBeforeAndDuringIt() {
        Editor editor(doorFiles("remade.wad"));
        setFloor(editor, 8);
        const Document* document = &documentOf(editor);
        for (const char* action : {"level.restart", "level.simulate", "level.simulate"}) {
            editor.child<QAction>(action).trigger();
            drawRoom(editor, 1024.0 * static_cast<double>(document->stepCount()));
            editor.waitUntilIdle();
        }
        editor.drop({writeScratch("flag.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n")});
        QCOMPARE(&documentOf(editor), document);
        QCOMPARE(editor.scene().map().sectors.size(), 6U);
        QCOMPARE(floorOf(editor.scene().map()), 8);
        documentOf(editor).jumpTo(0);
        QCOMPARE(editor.scene().map().sectors.size(), 3U);
    }

    void afterACrashRecoveryIsOffered() {
        const QStringList files = doorFiles("crash.wad");
        {
            Editor crashing = journaling(files);
            setFloor(crashing, 8);
            drawRoom(crashing, 1024);
        }
        QVERIFY(!Editor(files).window.findChild<QMessageBox*>());
        Editor editor = journaling({files[0]});
        QVERIFY(answerMessageBox(editor, QMessageBox::Cancel).contains("MAP01 (crash.wad)"));
        editor.chooseMenuItem("file.recover");
        answerMessageBox(editor, QMessageBox::Open);
        editor.waitUntilIdle();
        QCOMPARE(editor.window.windowTitle(), "MAP01* – crash.wad – Wadwright");
        QCOMPARE(editor.scene().map().sectors.size(), 4U);
        QCOMPARE(journals().size(), 1);
        save(editor);
        QCOMPARE(savedFloor(files[1]), 8);
        QVERIFY(journals().isEmpty());
        setFloor(editor, 16);
        editor.chooseMenuItem("file.quit");
        answerMessageBox(editor, QMessageBox::Discard);
        QTRY_VERIFY(!editor.window.isVisible() && journals().isEmpty());
    }

    void editsAreRecoveredWithoutTheirFileAndADamagedJournalIsReported() {
        const QStringList files = doorFiles("lost.wad");
        {
            Editor crashing = journaling(files);
            setFloor(crashing, 8);
        }
        QVERIFY(QFile::remove(files[1]));
        Editor editor = journaling({files[0]});
        answerMessageBox(editor, QMessageBox::Open);
        editor.waitUntilIdle();
        QCOMPARE(editor.window.windowTitle(), "MAP01* – New map – Wadwright");
        QCOMPARE(floorOf(editor.scene().map()), 8);
        QVERIFY(editor.notice().contains("lost.wad"));

        const QString damaged = writeScratch("data/wadwright/recovery/bad.journal", "nonsense");
        editor.chooseMenuItem("file.recover");
        QVERIFY(answerMessageBox(editor, QMessageBox::Discard).contains("bad.journal"));
        QVERIFY(!QFile::exists(damaged));
    }

    void oldSettingsWithoutPreferencesStillLoad() {
        QSettings file(QSettings::IniFormat, QSettings::UserScope, "wadwright", "wadwright");
        file.setValue("version", 1);
        file.setValue("last/map", "MAP07");
        const Settings settings = Settings::load();
        QCOMPARE(settings.lastMap, "MAP07");
        QVERIFY(settings.preferences.monsters && settings.preferences.skill == 3);
        {
            Editor editor = journaling({});
            setPreference(editor, "arguments", "-a \"b, c\"");
        }
        QCOMPARE(Settings::load().preferences.engineArguments, "-a \"b, c\"");
    }

    void aFailedSettingsWriteIsReportedAndRetried() {
        const QString path = QSettings(QSettings::IniFormat, QSettings::UserScope, "wadwright", "wadwright").fileName();
        QFile::remove(path);
        QVERIFY(QDir().mkpath(path));
        Editor editor = journaling(doorFiles("settings.wad"));
        const QString notice = editor.notice();
        setPreference(editor, "arguments", "-fast");
        QVERIFY(QDir().rmdir(path));
        QVERIFY2(notice.contains("wadwright.ini: cannot write it: Is a directory"), qPrintable(notice));
        editor.window.close();
        QVERIFY(fileBytes(path).contains("-fast"));
    }

    void aMapWithLinesThatWereLeftOutStaysUnsaved() {
        const QStringList files = doorFiles("sketch.wad");
        Editor editor = journaling(files);
        setFloor(editor, 8);
        QVERIFY(drawLines(documentOf(editor), {{-900, 0}, {-800, 0}}, Path::Open, {}));
        save(editor);
        QCOMPARE(savedFloor(files[1]), 8);
        QVERIFY(editor.notice().contains("left out of the file"));
        QCOMPARE(editor.window.windowTitle(), "MAP01* – sketch.wad – Wadwright");
        QCOMPARE(journals().size(), 1);
        editor.chooseMenuItem("file.quit");
        QVERIFY(answerMessageBox(editor, QMessageBox::Save).contains("unsaved edits"));
        editor.waitUntilIdle();
        QVERIFY(editor.window.isVisible());

        documentOf(editor).jumpTo(0);
        QVERIFY(!documentOf(editor).isSaved());
        save(editor);
        QVERIFY(documentOf(editor).isSaved() && journals().isEmpty() && editor.notice().isEmpty());
    }

    void twoEditorsKeepEachOthersSettings() {
        Settings first = Settings::load();
        Settings second = Settings::load();
        first.preferences.engine = "gzdoom";
        first.keys.custom["edit.undo"] = {"F2"};
        VERIFY_OK(first.save());
        second.remember({{"a.wad"}, "MAP03"});
        VERIFY_OK(second.save());
        const Settings both = Settings::load();
        QVERIFY(both.preferences.engine == "gzdoom" && both.keys.custom == first.keys.custom &&
                both.lastMap == "MAP03");
        first.keys.custom.clear();
        VERIFY_OK(first.save());
        QVERIFY(Settings::load().keys.custom.isEmpty());
    }

    void aMapConvertedDuringASaveStaysUnsaved() {
        Editor editor(doorFiles("overtaken.wad"));
        const QString signal = scratchPath("go on");
        setPreference(
            editor, "builder",
            writeProgram("waiting", "until [ -e '" + signal.toUtf8() + "' ]; do sleep 0.1; done; exec zdbsp \"$@\""));
        drawRoom(editor, 1024);
        editor.child<QAction>("file.save").trigger();
        editor.child<QAction>("file.convert").trigger();
        auto& report = editor.child<QPlainTextEdit>("map.losses");
        QTRY_COMPARE(report.toPlainText(), "Nothing would be lost.");
        dynamic_cast<QDialog&>(*report.window()).accept();
        QTRY_COMPARE(documentOf(editor).map().format, MapFormat::Udmf);
        writeScratch("go on", "");
        editor.waitUntilIdle();
        QVERIFY(!documentOf(editor).isSaved());
        drawRoom(editor, 2048);
        QVERIFY(!documentOf(editor).isSaved());
    }
};

WADWRIGHT_TEST(SavingTest);

} // namespace wadwright::test

#include "saving_test.moc"
