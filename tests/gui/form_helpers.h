#pragma once

// These helpers fill in the Properties panel and answer dialogs, using the mouse and the keyboard.

#include "tests/gui/editor.h"
#include "tests/support/scenes.h"

#include <QMessageBox>

namespace wadwright::test {

/// Writes an IWAD with `DoorMap` as MAP01, and a PWAD named `pwad` with it as MAP01 and MAP02. Returns both paths.
[[nodiscard]] QStringList doorFiles(const QString& pwad);

[[nodiscard]] Document& documentOf(Editor& editor);
void selectElements(Editor& editor, const Selection& selection);

/// Scrolls to the widget named "properties.`name`" and clicks it.
void clickProperty(Editor& editor, const QString& name);
/// Sends the keys through the window, so that its shortcuts can intercept them.
void typeKeys(Editor& editor, const QString& text);
/// Clicks the field and types over its value.
void typeProperty(Editor& editor, const QString& name, const QString& text);
/// Types over the field's value and presses Enter.
void enterProperty(Editor& editor, const QString& name, const QString& text);
/// Opens the combo box with a click, and picks the option with the keyboard.
void chooseOption(Editor& editor, const QString& name, const QString& option);
/// Returns the field's text, or its placeholder text in parentheses if it is empty.
[[nodiscard]] QString displayedProperty(const Editor& editor, const QString& name);
/// Selects sector 0 and enters its floor height.
void setFloor(Editor& editor, int height);
[[nodiscard]] double floorOf(const Map& map);

/// Waits for a message box, clicks the button, and returns the box's text.
QString answerMessageBox(Editor& editor, QMessageBox::StandardButton button);
/// Gives the dialog keyboard focus. Until then, the main window's shortcuts would take keys meant for the dialog.
void focusDialog(QWidget& dialog);
/// Waits for the dialog that has that field, and types over its text.
QDialog& typeInDialog(Editor& editor, const QString& field, const QString& text);
/// Presses Enter and waits until the dialog has closed.
void confirm(Editor& editor, QDialog& dialog);
/// Sets one field of File > Preferences.
void setPreference(Editor& editor, const QString& name, const QString& text);

/// Writes an executable shell script and returns its path.
QString writeProgram(const QString& name, const QByteArray& commands);
/// Deletes the settings, the recovery journals and the user's scripts.
void clearUserFiles();

} // namespace wadwright::test
