#include "tests/gui/form_helpers.h"

#include "tests/support/files.h"
#include "tests/support/wad_builder.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>
#include <QSettings>
#include <QTest>

namespace wadwright::test {
namespace {

void await(const std::function<bool()>& done, const QString& what) {
    if (!QTest::qWaitFor(done, 30'000))
        throw std::runtime_error("timed out waiting for " + what.toStdString());
}

void focusWindow(QWidget& window) {
    window.activateWindow();
    await([&] { return window.isActiveWindow(); }, "the keyboard");
}

} // namespace

QStringList doorFiles(const QString& pwad) {
    Map map = DoorMap().builder.map;
    WadBuilder wad = WadBuilder().addMap(map);
    const QString iwad = testIwad().addMap(map).write("games/doom2.wad");
    map.name = "MAP02";
    return {iwad, wad.addMap(map).add("NOTES", "kept").write(pwad)};
}

Document& documentOf(Editor& editor) {
    return *editor.window.session().document();
}

void selectElements(Editor& editor, const Selection& selection) {
    editor.window.session().select({.elements = selection});
    QCoreApplication::processEvents();
}

void clickProperty(Editor& editor, const QString& name) {
    focusWindow(editor.window);
    QCoreApplication::processEvents();
    auto& widget = editor.child<QWidget>("properties." + name);
    editor.child<QWidget>("dock.properties").findChild<QScrollArea*>()->ensureWidgetVisible(&widget);
    click(widget, QPoint(8, widget.height() / 2));
    QCoreApplication::processEvents();
}

void typeKeys(Editor& editor, const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(editor.window.windowHandle(), letter.toLatin1());
}

void typeProperty(Editor& editor, const QString& name, const QString& text) {
    clickProperty(editor, name);
    QTest::keyClick(editor.window.windowHandle(), Qt::Key_A, Qt::ControlModifier);
    typeKeys(editor, text);
}

void enterProperty(Editor& editor, const QString& name, const QString& text) {
    typeProperty(editor, name, text);
    QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return);
    QCoreApplication::processEvents();
}

void chooseOption(Editor& editor, const QString& name, const QString& option) {
    clickProperty(editor, name);
    const auto& box = editor.child<QComboBox>("properties." + name);
    QAbstractItemView& list = *box.view();
    await([&] { return list.isVisible(); }, "the list");
    if (box.findText(option) < 0)
        throw std::runtime_error("no option " + option.toStdString());
    QTest::keyClick(&list, Qt::Key_Home);
    for (int row = 0; row < box.findText(option); ++row)
        QTest::keyClick(&list, Qt::Key_Down);
    QTest::keyClick(&list, Qt::Key_Return);
    QCoreApplication::processEvents();
}

QString displayedProperty(const Editor& editor, const QString& name) {
    QCoreApplication::processEvents();
    const auto& edit = editor.child<QLineEdit>("properties." + name);
    return edit.text().isEmpty() ? '(' + edit.placeholderText() + ')' : edit.text();
}

void setFloor(Editor& editor, int height) {
    selectElements(editor, {.sectors = {{0}}});
    enterProperty(editor, "heightfloor", QString::number(height));
}

double floorOf(const Map& map) {
    return map.sectors[{0}].floorHeight;
}

QString answerMessageBox(Editor& editor, QMessageBox::StandardButton button) {
    await([&] { return editor.window.findChild<QMessageBox*>() != nullptr; }, "a question");
    const QPointer<QMessageBox> box = editor.window.findChild<QMessageBox*>();
    QString text = box->text();
    if (!QTest::qWaitForWindowExposed(box.get()) || !box->button(button))
        throw std::runtime_error("that is no answer to: " + text.toStdString());
    QTest::mouseClick(box->button(button), Qt::LeftButton);
    await([&] { return !box; }, "the question to go");
    QCoreApplication::processEvents();
    return text;
}

void focusDialog(QWidget& dialog) {
    if (!QTest::qWaitForWindowExposed(&dialog))
        throw std::runtime_error("the dialog does not show");
    dialog.activateWindow();
    await([&] { return QApplication::activeWindow() == &dialog; }, "the dialog's keyboard");
}

QDialog& typeInDialog(Editor& editor, const QString& field, const QString& text) {
    await([&] { return editor.window.findChild<QLineEdit*>(field) != nullptr; }, field);
    auto& edit = editor.child<QLineEdit>(field);
    await([&] { return edit.isVisible(); }, field);
    focusDialog(*edit.window());
    QTest::keyClick(&edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&edit, Qt::Key_Delete);
    QTest::keyClicks(&edit, text);
    return *qobject_cast<QDialog*>(edit.window());
}

void confirm(Editor& editor, QDialog& dialog) {
    const QPointer<QDialog> watched = &dialog;
    focusDialog(dialog);
    QTest::keyClick(&dialog, Qt::Key_Return);
    await([&] { return !watched; }, "the dialog to go");
    QCoreApplication::processEvents();
    editor.waitUntilIdle();
}

void setPreference(Editor& editor, const QString& name, const QString& text) {
    editor.chooseMenuItem("file.preferences");
    confirm(editor, typeInDialog(editor, "preferences." + name, text));
}

QString writeProgram(const QString& name, const QByteArray& commands) {
    QString path = writeScratch(name, "#!/bin/sh\n" + commands + '\n');
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

void clearUserFiles() {
    QSettings(QSettings::IniFormat, QSettings::UserScope, "wadwright", "wadwright").clear();
    QSettings(QSettings::IniFormat, QSettings::UserScope, "wadwright", "games").clear();
    QDir(scratchPath("data")).removeRecursively();
}

} // namespace wadwright::test
