#include "core/archive/save_file.h"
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

constexpr int importPatience = 60'000; // ms
constexpr int imp = 3001;

/// A board of one colour, two units high, that faces both ways.
QByteArray board(const QByteArray& colour) {
    QByteArray text;
    for (const char* corner : {"-1 0 0", "1 0 0", "1 2 0", "-1 2 0"})
        text += "v " + QByteArray(corner) + ' ' + colour + '\n';
    return text + "f 1 2 3 4\nf 4 3 2 1\n";
}

/// An imp stands in front of the player.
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
    const QImage picture = onScreen(widget);
    int count = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            count += qRed(picture.pixel(x, y)) > 90 && (picture.pixel(x, y) & 0xffff) == 0 ? 1 : 0;
    return count;
}

/// Of the model that the level shows for the imp.
int impHeight(Editor& editor) {
    const ModelCatalog& models = editor.scene().models();
    return qRound(models[models.modelFor(imp).value()].restBounds.size().z);
}

void type(QWidget& field, const QString& text) {
    QTest::mouseClick(&field, Qt::LeftButton, {}, {4, 4});
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
}

void clickButton(const Editor& editor, const QString& button) {
    QTest::mouseClick(&editor.part<QAbstractButton>(button), Qt::LeftButton, {}, {8, 8});
}

void openPanel(const Editor& editor, const QString& tab) {
    editor.showTab("Models");
    QTRY_VERIFY_WITH_TIMEOUT(editor.window.findChild<ModelPreview*>(), importPatience);
    QTRY_VERIFY_WITH_TIMEOUT(editor.part<ModelPreview>().hasDrawnScene(), importPatience);
    editor.showTab(tab);
}

void setScale(const Editor& editor, const QString& text) {
    openPanel(editor, "Place");
    type(editor.part<QDoubleSpinBox>("models.scale"), text);
}

void answerImport(const Editor& editor, QMessageBox::StandardButton button) {
    QTRY_VERIFY_WITH_TIMEOUT(editor.window.findChild<QMessageBox*>(), importPatience);
    QTest::mouseClick(editor.part<QMessageBox>().button(button), Qt::LeftButton);
    QTRY_VERIFY_WITH_TIMEOUT(!editor.window.findChild<QMessageBox*>(), importPatience);
}

QString dockTitle(const Editor& editor) {
    return editor.part<QDockWidget>("dock.models").windowTitle();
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
        QCOMPARE(editor.part<QComboBox>("models.list").currentText(), "board");
        QCOMPARE_GT(redPixels(editor.part<ModelPreview>()), 500);
        QVERIFY(editor.part<QPlainTextEdit>("models.notes").toPlainText().contains("<b>bad.glb: it cannot be read"));

        type(editor.part<QLineEdit>("models.search"), "imp");
        auto& things = editor.part<QListWidget>("models.things");
        QCOMPARE(things.item(0)->text(), "Imp (3001) – shown as cinderling");
        const QRect row = things.visualItemRect(things.item(0));
        QTest::mouseClick(things.viewport(), Qt::LeftButton, {}, {row.left() + 9, row.center().y()});
        type(editor.part<QLineEdit>("models.search"), "31000");
        QTest::keyClick(&editor.part<QLineEdit>("models.search"), Qt::Key_Return);
        QCOMPARE(dockTitle(editor), "Models *");
        QTRY_VERIFY_WITH_TIMEOUT(redPixels(editor.view3d()) > redBefore + 2000, importPatience);
        QCOMPARE(impHeight(editor), 56);

        setScale(editor, "10.5");
        QVERIFY(!editor.part<QCheckBox>("models.fit").isChecked());
        type(editor.part<QDoubleSpinBox>("models.rotation.y"), "-45");
        type(editor.part<QDoubleSpinBox>("models.offset.z"), "8");
        QVERIFY(editor.text("models.size").startsWith("21 high"));
        QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 21, importPatience);
        clickButton(editor, "models.save");
        editor.settle();
        QCOMPARE(dockTitle(editor), "Models");
        const PackModel saved = must(loadMeshPack(pack)).models.at(0);
        QCOMPARE(saved.things, (std::vector{imp, 31000}));
        QCOMPARE(saved.scale, 10.5F);
        QVERIFY(saved.rotation == glm::vec3(0, -45, 0) && saved.offset == glm::vec3(0, 0, 8));

        clickButton(editor, "models.fit");
        QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 56, importPatience);
        clickButton(editor, "models.revert");
        QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 21, importPatience);
    }

    void thePreviewTurnsFloatsAndRestsWhileHidden() {
        const Editor editor({impWad(), redPack("preview")});
        QVERIFY(!editor.window.findChild<ModelPreview*>());
        openPanel(editor, "Things");
        auto& preview = editor.part<ModelPreview>();
        const QImage first = onScreen(preview);
        QTRY_VERIFY_WITH_TIMEOUT(onScreen(preview) != first, importPatience);
        drag(preview, {50, 50}, {80, 50});
        const QImage held = onScreen(preview);
        QVERIFY(onScreen(preview) == held);
        drag(preview, {80, 50}, {50, 50});
        QVERIFY(onScreen(preview) != held);

        auto& dock = editor.part<QDockWidget>("dock.models");
        for (const bool floats : {true, false}) {
            dock.setFloating(floats);
            dock.raise();
            QVERIFY(QTest::qWaitForWindowExposed(dock.window(), importPatience));
            QTRY_VERIFY_WITH_TIMEOUT(preview.isVisible() && redPixels(preview) > 100, importPatience);
        }
        QVERIFY(preview.isRunning());
        editor.showTab("Maps");
        QTRY_VERIFY_WITH_TIMEOUT(!preview.isRunning(), importPatience);
    }

    void clipsOfTheBuiltInPackAreSavedToACopy() {
        Editor editor({impWad()});
        openPanel(editor, "Clips");
        auto& preview = editor.part<ModelPreview>();
        drag(preview, {50, 50}, {70, 50});
        const QImage first = onScreen(preview);
        QTRY_VERIFY_WITH_TIMEOUT(onScreen(preview) != first, importPatience);
        pressIn(editor.part<QComboBox>("models.walk"), Qt::Key_D);
        QCOMPARE(editor.part<QComboBox>("models.playing").currentText(), "death");
        QCOMPARE(editor.part<QComboBox>("models.list").currentText(), "cinderling *");

        clickButton(editor, "models.save");
        editor.settle();
        auto& dialog = editor.part<QFileDialog>();
        QVERIFY(QTest::qWaitForWindowExposed(&dialog) && QDir().mkpath(scratchPath("copy")));
        dialog.setDirectory(scratchPath(""));
        type(editor.part<QLineEdit>("fileNameEdit"), "copy");
        QTest::keyClick(&editor.part<QLineEdit>("fileNameEdit"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(editor.scene().project()->packs.size(), 2U, importPatience);
        const PackModel& copy = editor.scene().project()->packs[1].saved->models[0];
        QCOMPARE(copy.model->clips[copy.clips[1].value()].name, "death");
        QCOMPARE(dockTitle(editor), "Models");
    }

    void unsavedEditsAreNotLostSilently() {
        const QString pack = redPack("unsaved");
        Editor editor({impWad(), pack});
        setScale(editor, "7");
        editor.drop({impWad()});
        QCOMPARE(editor.part<QDoubleSpinBox>("models.scale").value(), 7);
        editor.choose("file.quit");
        answerImport(editor, QMessageBox::Cancel);
        QVERIFY(editor.window.isVisible());

        editor.choose("file.demo");
        answerImport(editor, QMessageBox::Save);
        QTRY_COMPARE_WITH_TIMEOUT(must(loadMeshPack(pack)).models[0].scale, 7.0F, importPatience);

        editor.drop({pack});
        setScale(editor, "9");
        editor.choose("file.quit");
        answerImport(editor, QMessageBox::Discard);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window.isVisible(), importPatience);
        QCOMPARE(must(loadMeshPack(pack)).models[0].scale, 7.0F);
    }

    void aPackFollowsItsFiles() {
        const QString pack = redPack("follow");
        const auto manifest = [](int scale) {
            return R"({"models": [{"file": "board.obj", "things": [3001], "scale": )" + QByteArray::number(scale) +
                   "}]}";
        };
        const QString path = writeScratch("follow/pack.json", manifest(10));
        Editor editor({impWad(), pack});
        drag(editor.view3d(), {20, 20}, {40, 20}); // Away from the model, which the pointer would tint.
        const Camera camera = editor.window.live().camera();
        for (const int scale : {11, 12}) {
            VERIFY_OK(saveFile(path, manifest(scale))); // By renaming.
            QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 2 * scale, importPatience);
        }
        QVERIFY(editor.window.live().camera() == camera);

        openPanel(editor, "Place");
        type(editor.part<QDoubleSpinBox>("models.offset.z"), "5");
        writeScratch("follow/pack.json", manifest(20).chopped(4));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice().contains("pack.json: line 1"), importPatience);
        QCOMPARE(impHeight(editor), 24);
        clickButton(editor, "models.save");
        editor.settle();
        QVERIFY(editor.notice().startsWith("Cannot save"));
        writeScratch("follow/pack.json", manifest(20));
        QTRY_COMPARE_WITH_TIMEOUT(impHeight(editor), 40, importPatience);
        QCOMPARE(editor.notice(), "");
        QCOMPARE(editor.part<QDoubleSpinBox>("models.offset.z").value(), 5);
        QCOMPARE(dockTitle(editor), "Models *");

        const int red = redPixels(editor.view3d());
        writeScratch("follow/board.obj", "");
        QTRY_VERIFY_WITH_TIMEOUT(editor.notice().contains("the model stays as it was"), importPatience);
        QCOMPARE(impHeight(editor), 40);
        writeScratch("follow/board.obj", board("0 0 1"));
        QTRY_VERIFY_WITH_TIMEOUT(redPixels(editor.view3d()) < red / 2, importPatience);
        writeScratch("follow/more/flag.obj", board("0 1 0"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.part<QComboBox>("models.list").findText("flag") > 0, importPatience);
    }

    void aZipIsDroppedSavedAndFollowed() {
        Editor editor({impWad()});
        const QString zip = writeScratch("drop.zip", zipOf({{"drop/board.obj", board("1 0 0")}}));
        editor.drop({zip});
        setScale(editor, "3");
        clickButton(editor, "models.save");
        editor.settle();
        QCOMPARE(must(loadMeshPack(zip)).models[0].scale, 3.0F);
        writeScratch("drop.zip", zipOf({{"flag.obj", board("1 0 0")}}));
        QTRY_COMPARE_WITH_TIMEOUT(editor.part<QComboBox>("models.list").currentText(), "flag", importPatience);
    }
};

WADWRIGHT_TEST(ModelsTest);

} // namespace wadwright::test

#include "models_test.moc"
