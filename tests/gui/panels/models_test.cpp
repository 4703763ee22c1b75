#include "core/archive/file_io.h"
#include "tests/gui/editor.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"
#include "views/models/model_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace wadwright::test {
namespace {

constexpr int importTimeoutMs = 60'000;
constexpr int imp = 3001;

/// Returns an OBJ model of a two-sided quad in one colour, two units high.
QByteArray board(const QByteArray& colour) {
    QByteArray text;
    for (const char* corner : {"-1 0 0", "1 0 0", "1 2 0", "-1 2 0"})
        text += "v " + QByteArray(corner) + ' ' + colour + '\n';
    return text + "f 1 2 3 4\nf 4 3 2 1\n";
}

/// Writes a map in which an imp stands in front of the player.
QString impWad() {
    DoorMap rooms;
    rooms.builder.thing(imp, {200, 64}, 180);
    return testIwad().addMap(rooms.builder.map).write("imp.wad");
}

QString redPack(const QString& name) {
    writeScratch(name + "/board.obj", board("1 0 0"));
    return scratchPath(name);
}

int redPixels(QWidget& widget) {
    const QImage picture = grabScreen(widget);
    int count = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            count += qRed(picture.pixel(x, y)) > 90 && (picture.pixel(x, y) & 0xffff) == 0 ? 1 : 0;
    return count;
}

/// Returns the height of the model that is drawn for the imp.
int impHeight(Editor& editor) {
    const ModelCatalog& models = editor.scene().models();
    return qRound(models[models.modelFor(imp).value()].idleBounds.size().z);
}

void type(QWidget& field, const QString& text) {
    QTest::mouseClick(&field, Qt::LeftButton, {}, {4, 4});
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
}

void clickButton(const Editor& editor, const QString& button) {
    QTest::mouseClick(&editor.child<QAbstractButton>(button), Qt::LeftButton, {}, {8, 8});
}

void openPanel(const Editor& editor, const QString& tab) {
    editor.showTab("Models");
    QTRY_VERIFY_WITH_TIMEOUT(editor.window.findChild<ModelPreview*>(), importTimeoutMs);
    QTRY_VERIFY_WITH_TIMEOUT(editor.child<ModelPreview>().hasDrawnScene(), importTimeoutMs);
    editor.showTab(tab);
}

void setScale(const Editor& editor, const QString& text) {
    openPanel(editor, "Place");
    type(editor.child<QDoubleSpinBox>("models.scale"), text);
}

void answerImport(const Editor& editor, QMessageBox::StandardButton button) {
    QTRY_VERIFY_WITH_TIMEOUT(editor.window.findChild<QMessageBox*>(), importTimeoutMs);
    QTest::mouseClick(editor.child<QMessageBox>().button(button), Qt::LeftButton);
    QTRY_VERIFY_WITH_TIMEOUT(!editor.window.findChild<QMessageBox*>(), importTimeoutMs);
}

QString dockTitle(const Editor& editor) {
    return editor.child<QDockWidget>("dock.models").windowTitle();
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDesignerAssignsPlacesAndSavesAModel() {
        const QString pack = redPack("assign");
        writeScratch("assign/<b>bad.glb", "?");
        Editor editor({impWad(), pack});
        const int redBefore = redPixels(editor.view3d());
        openPanel(editor, "Things");
        QCOMPARE(editor.window.size(), QSize(1280, 800));
        QCOMPARE(editor.child<QComboBox>("models.list").currentText(), "board");
        QCOMPARE_GT(redPixels(editor.child<ModelPreview>()), 500);
        QVERIFY(editor.child<QPlainTextEdit>("models.notes").toPlainText().contains("<b>bad.glb: it cannot be read"));

        type(editor.child<QLineEdit>("models.search"), "imp");
        auto& things = editor.child<QListWidget>("models.things");
        QCOMPARE(things.item(0)->text(), "Imp (3001) – shown as cinderling");
        const QRect row = things.visualItemRect(things.item(0));
        QTest::mouseClick(things.viewport(), Qt::LeftButton, {}, {row.left() + 9, row.center().y()});
        type(editor.child<QLineEdit>("models.search"), "31000");
        QTest::keyClick(&editor.child<QLineEdit>("models.search"), Qt::Key_Return);
        QCOMPARE(dockTitle(editor), "Models *");
        QTRY_VERIFY_WITH_TIMEOUT(redPixels(editor.view3d()) > redBefore + 2000, importTimeoutMs);
        QCOMPARE(impHeight(editor), 56);

        setScale(editor, "10.5");
        QVERIFY(!editor.child<QCheckBox>("models.fit").isChecked());
        type(editor.child<QDoubleSpinBox>("models.rotation.y"), "-45");
        type(editor.child<QDoubleSpinBox>("models.offset.z"), "8");
        QVERIFY(editor.text("models.size").startsWith("21 high"));
        QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 21, importTimeoutMs);
        clickButton(editor, "models.save");
        editor.waitUntilIdle();
        QCOMPARE(dockTitle(editor), "Models");
        const PackModel saved = unwrap(loadMeshPack(pack)).models.at(0);
        QCOMPARE(saved.things, (std::vector{imp, 31000}));
        QCOMPARE(saved.scale, 10.5F);
        QVERIFY(saved.rotation == glm::vec3(0, -45, 0) && saved.offset == glm::vec3(0, 0, 8));

        clickButton(editor, "models.fit");
        QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 56, importTimeoutMs);
        clickButton(editor, "models.revert");
        QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 21, importTimeoutMs);
    }

    void thePreviewRotatesFloatsAndPausesWhileHidden() {
        const Editor editor({impWad(), redPack("preview")});
        QVERIFY(!editor.window.findChild<ModelPreview*>());
        openPanel(editor, "Things");
        auto& preview = editor.child<ModelPreview>();
        const QImage first = grabScreen(preview);
        QTRY_VERIFY_WITH_TIMEOUT(grabScreen(preview) != first, importTimeoutMs);
        drag(preview, {50, 50}, {80, 50});
        const QImage held = grabScreen(preview);
        QVERIFY(grabScreen(preview) == held);
        drag(preview, {80, 50}, {50, 50});
        QVERIFY(grabScreen(preview) != held);

        auto& dock = editor.child<QDockWidget>("dock.models");
        for (const bool floats : {true, false}) {
            dock.setFloating(floats);
            dock.raise();
            QVERIFY(QTest::qWaitForWindowExposed(dock.window(), importTimeoutMs));
            QTRY_VERIFY_WITH_TIMEOUT(preview.isVisible() && redPixels(preview) > 100, importTimeoutMs);
        }
        const auto isRunning = [&] {
            return dock.findChild<MapSession*>()->simulation().isPlaying() || preview.findChild<QTimer*>()->isActive();
        };
        QVERIFY(isRunning());
        editor.showTab("Maps");
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(), importTimeoutMs);
    }

    void clipsOfTheBuiltInPackAreSavedToACopy() {
        Editor editor({impWad()});
        openPanel(editor, "Clips");
        auto& preview = editor.child<ModelPreview>();
        drag(preview, {50, 50}, {70, 50});
        const QImage first = grabScreen(preview);
        QTRY_VERIFY_WITH_TIMEOUT(grabScreen(preview) != first, importTimeoutMs);
        pressKeyIn(editor.child<QComboBox>("models.walk"), Qt::Key_D);
        QCOMPARE(editor.child<QComboBox>("models.playing").currentText(), "death");
        QCOMPARE(editor.child<QComboBox>("models.list").currentText(), "cinderling *");

        clickButton(editor, "models.save");
        editor.waitUntilIdle();
        auto& dialog = editor.child<QFileDialog>();
        QVERIFY(QTest::qWaitForWindowExposed(&dialog) && QDir().mkpath(scratchPath("copy")));
        dialog.setDirectory(scratchPath(""));
        type(editor.child<QLineEdit>("fileNameEdit"), "copy");
        QTest::keyClick(&editor.child<QLineEdit>("fileNameEdit"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(editor.scene().project()->packs.size(), 2U, importTimeoutMs);
        const PackModel& copy = editor.scene().project()->packs[1].saved->models[0];
        QCOMPARE(copy.model->clips[copy.clips[1].value()].name, "death");
        QCOMPARE(dockTitle(editor), "Models");
    }

    void unsavedEditsAreNotLostSilently() {
        const QString pack = redPack("unsaved");
        Editor editor({impWad(), pack});
        setScale(editor, "7");
        editor.drop({impWad()});
        QCOMPARE(editor.child<QDoubleSpinBox>("models.scale").value(), 7);
        editor.chooseMenuItem("file.quit");
        answerImport(editor, QMessageBox::Cancel);
        QVERIFY(editor.window.isVisible());

        editor.chooseMenuItem("file.demo");
        answerImport(editor, QMessageBox::Save);
        QTRY_COMPARE_WITH_TIMEOUT(unwrap(loadMeshPack(pack)).models[0].scale, 7.0F, importTimeoutMs);

        editor.drop({pack});
        setScale(editor, "9");
        editor.chooseMenuItem("file.quit");
        answerImport(editor, QMessageBox::Discard);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window.isVisible(), importTimeoutMs);
        QCOMPARE(unwrap(loadMeshPack(pack)).models[0].scale, 7.0F);
    }

    void aPackReloadsWhenItsFilesChange() {
        const QString pack = redPack("follow");
        const auto manifest = [](int scale) {
            return R"({"models": [{"file": "board.obj", "things": [3001], "scale": )" + QByteArray::number(scale) +
                   "}]}";
        };
        const QString path = writeScratch("follow/pack.json", manifest(10));
        Editor editor({impWad(), pack});
        // The drag stays away from the model, which the mouse would highlight.
        drag(editor.view3d(), {20, 20}, {40, 20});
        const Camera camera = editor.window.session().view().camera();
        for (const int scale : {11, 12}) {
            VERIFY_OK(saveFile(path, manifest(scale))); // saveFile() replaces the file by renaming.
            QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 2 * scale, importTimeoutMs);
        }
        QVERIFY(editor.window.session().view().camera() == camera);

        openPanel(editor, "Place");
        type(editor.child<QDoubleSpinBox>("models.offset.z"), "5");
        writeScratch("follow/pack.json", manifest(20).chopped(4));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice().contains("pack.json: line 1"), importTimeoutMs);
        QCOMPARE(impHeight(editor), 24);
        clickButton(editor, "models.save");
        editor.waitUntilIdle();
        QVERIFY(editor.notice().startsWith("Cannot save"));
        writeScratch("follow/pack.json", manifest(20));
        QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 40, importTimeoutMs);
        QCOMPARE(editor.notice(), "");
        QCOMPARE(editor.child<QDoubleSpinBox>("models.offset.z").value(), 5);
        QCOMPARE(dockTitle(editor), "Models *");

        const int red = redPixels(editor.view3d());
        writeScratch("follow/board.obj", "");
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice().contains("the previous version is kept"), importTimeoutMs);
        QCOMPARE(impHeight(editor), 40);
        writeScratch("follow/board.obj", board("0 0 1"));
        QTRY_VERIFY_WITH_TIMEOUT(redPixels(editor.view3d()) < red / 2, importTimeoutMs);
        writeScratch("follow/more/flag.obj", board("0 1 0"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.child<QComboBox>("models.list").findText("flag") > 0, importTimeoutMs);
    }

    void aZipIsDroppedSavedAndReloaded() {
        Editor editor({impWad()});
        const QString zip = writeScratch("drop.zip", zipOf({{"drop/board.obj", board("1 0 0")}}));
        editor.drop({zip});
        setScale(editor, "3");
        clickButton(editor, "models.save");
        editor.waitUntilIdle();
        QCOMPARE(unwrap(loadMeshPack(zip)).models[0].scale, 3.0F);
        writeScratch("drop.zip", zipOf({{"flag.obj", board("1 0 0")}}));
        QTRY_COMPARE_WITH_TIMEOUT(editor.child<QComboBox>("models.list").currentText(), "flag", importTimeoutMs);
    }
};

WADWRIGHT_TEST(ModelsTest);

} // namespace wadwright::test

#include "models_test.moc"
