#include "core/edit/properties/properties.h"
#include "core/game/target_engine.h"
#include "core/map/binary/binary_writer.h"
#include "core/map/dialect.h"
#include "tests/gui/editor_2d.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"
#include "views/panels/notice_bar.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QPlainTextEdit>

namespace wadwright::test {
namespace {

/// Converts the map with the Convert dialog, and returns the losses and the port that the dialog listed.
QString convertInWindow(Editor& editor, const QString& format) {
    editor.chooseMenuItem("file.convert");
    auto& formats = editor.child<QComboBox>("map.format");
    formats.setCurrentIndex(formats.findText(format, Qt::MatchStartsWith));
    auto& report = editor.child<QPlainTextEdit>("map.losses");
    if (!QTest::qWaitFor([&] { return !report.toPlainText().startsWith("Checking"); }))
        throw std::runtime_error("the dialog lists nothing");
    QString listed = report.toPlainText() + '\n' + editor.text("map.port");
    auto& dialog = dynamic_cast<QDialog&>(*report.window());
    focusDialog(dialog);
    confirm(editor, dialog);
    editor.waitUntilIdle();
    return listed;
}

} // namespace

class ConvertingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aConversionIsOneUndoStep() {
        const QStringList files = doorFiles("undone.wad");
        const QByteArray original = fileBytes(files[1]);
        Editor editor(files);
        const Document& document = documentOf(editor);
        const LinedefId door = DoorMap().doorLine;
        const auto verifyFormat = [&](MapFormat format, int doorSpecial) {
            editor.waitUntilIdle();
            QCOMPARE(document.map().format, format);
            QCOMPARE(editor.scene().map().format, format);
            QCOMPARE(document.target()->dialect().format, format);
            QCOMPARE(editor.scene().map().linedefs[door].special, doorSpecial);
        };
        setFloor(editor, 8);
        const QString listed = convertInWindow(editor, "UDMF, dsda");
        QVERIFY2(listed.contains("Nothing would be lost") && listed.contains("for the port DSDA-Doom"),
                 qPrintable(listed));
        verifyFormat(MapFormat::Udmf, 12);
        QCOMPARE(editor.child<QAction>("edit.undo").text(), "&Undo Convert to UDMF (dsda)");
        editor.chooseMenuItem("file.save");
        editor.waitUntilIdle();
        QCOMPARE(mapEntryIn(files[1]).format, MapFormat::Udmf);

        editor.chooseMenuItem("edit.undo");
        verifyFormat(MapFormat::Doom, 1);
        QVERIFY(!document.isSaved() && floorOf(document.map()) == 8);
        editor.chooseMenuItem("edit.redo");
        verifyFormat(MapFormat::Udmf, 12);
        QVERIFY(document.isSaved());

        documentOf(editor).jumpTo(0);
        verifyFormat(MapFormat::Doom, 1);
        editor.chooseMenuItem("file.save");
        editor.waitUntilIdle();
        QVERIFY(fileBytes(files[1]) == original);
    }

    void aPasteFromAnotherFormatSaysWhatItDroppedAndIsOneStep() {
        Editor2d editor({doorMapFile()});
        convertInWindow(editor, "UDMF, zdoom");
        VERIFY_OK(changeProperty(editor.document(), DoorMap().west, "gravity", 0.5));
        editor.pointAt({64, 100});
        editor.press(Qt::Key_S);
        editor.clickAt({64, 100});
        editor.chooseMenuItem("edit.copy");
        editor.document().jumpTo(0);
        editor.waitUntilIdle();
        const WrittenMap before = unwrap(writeBinaryMap(editor.map()));

        editor.chooseMenuItem("edit.paste");
        editor.clickAt({128, 190});
        QCOMPARE(editor.map().sectors.size(), 4U);
        QVERIFY2(editor.notice().contains("field gravity is dropped"), qPrintable(editor.notice()));
        editor.chooseMenuItem("edit.undo");
        QVERIFY(unwrap(writeBinaryMap(editor.map())) == before);
    }

    void everyMessageOfALongNoticeCanBeRead() {
        const Editor editor(doorFiles("notices.wad"));
        const auto warnings = std::views::iota(0, 90) | std::views::transform([](int n) { return std::to_string(n); });
        editor.child<NoticeBar>().warn(warnings | std::ranges::to<std::vector>());
        QVERIFY(editor.notice().endsWith("(and 88 more)"));
        editor.child<QAbstractButton>("notice.showAll").click();
        QCOMPARE(editor.child<QPlainTextEdit>("notice.all").blockCount(), 90);
    }
};

WADWRIGHT_TEST(ConvertingTest);

} // namespace wadwright::test

#include "converting_test.moc"
