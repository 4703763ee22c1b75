#include "core/edit/properties.h"
#include "core/game/target_engine.h"
#include "core/map/binary_writer.h"
#include "core/map/dialect.h"
#include "tests/gui/forms.h"
#include "tests/gui/mapper.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"

#include <QAction>
#include <QComboBox>
#include <QPlainTextEdit>

namespace wadwright::test {
namespace {

/// Through the dialog. Returns what that listed.
QString convertInWindow(Editor& editor, const QString& format) {
    editor.choose("file.convert");
    auto& formats = editor.part<QComboBox>("map.format");
    formats.setCurrentIndex(formats.findText(format, Qt::MatchStartsWith));
    auto& report = editor.part<QPlainTextEdit>("map.losses");
    if (!QTest::qWaitFor([&] { return !report.toPlainText().startsWith("Looking"); }))
        throw std::runtime_error("the dialog lists nothing");
    QString listed = report.toPlainText() + '\n' + editor.text("map.port");
    auto& dialog = dynamic_cast<QDialog&>(*report.window());
    giveKeysTo(dialog);
    confirm(editor, dialog);
    editor.settle();
    return listed;
}

} // namespace

class ConvertingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aConversionIsAStepOfTheHistory() {
        const QStringList files = doorFiles("undone.wad");
        const QByteArray original = fileBytes(files[1]);
        Editor editor(files);
        const Document& document = documentOf(editor);
        const LinedefId door = DoorMap().doorLine;
        const auto verifyFormat = [&](MapFormat format, int doorSpecial) {
            editor.settle();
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
        QCOMPARE(editor.part<QAction>("edit.undo").text(), "&Undo Convert to UDMF (dsda)");
        editor.choose("file.save");
        editor.settle();
        QCOMPARE(entryIn(files[1]).format, MapFormat::Udmf);

        editor.choose("edit.undo");
        verifyFormat(MapFormat::Doom, 1);
        QVERIFY(!document.isSaved() && floorOf(document.map()) == 8);
        editor.choose("edit.redo");
        verifyFormat(MapFormat::Udmf, 12);
        QVERIFY(document.isSaved());

        documentOf(editor).jumpTo(0);
        verifyFormat(MapFormat::Doom, 1);
        editor.choose("file.save");
        editor.settle();
        QVERIFY(fileBytes(files[1]) == original);
    }

    void aPasteFromAnotherFormatSaysWhatItDroppedAndIsOneStep() {
        Mapper mapper({doorMapFile()});
        convertInWindow(mapper, "UDMF, zdoom");
        VERIFY_OK(changeProperty(mapper.document(), DoorMap().west, "gravity", 0.5));
        mapper.pointAt({64, 100});
        mapper.press(Qt::Key_S);
        mapper.clickAt({64, 100});
        mapper.choose("edit.copy");
        mapper.document().jumpTo(0);
        mapper.settle();
        const WrittenMap before = must(writeBinaryMap(mapper.map()));

        mapper.choose("edit.paste");
        mapper.clickAt({128, 190});
        QCOMPARE(mapper.map().sectors.size(), 4U);
        QVERIFY2(mapper.notice().contains("field gravity is dropped"), qPrintable(mapper.notice()));
        mapper.choose("edit.undo");
        QVERIFY(must(writeBinaryMap(mapper.map())) == before);
    }
};

WADWRIGHT_TEST(ConvertingTest);

} // namespace wadwright::test

#include "converting_test.moc"
