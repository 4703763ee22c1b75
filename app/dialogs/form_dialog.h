#pragma once

#include <QDialog>
#include <QTimer>

#include <functional>

class QDialogButtonBox;
class QFileDialog;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace wadwright {

/// Opens a dialog without blocking. `read` is called with the dialog's result while its widgets still exist. `then`
/// receives what `read` returned slightly later, because a window that is blocked by a dialog can neither close nor
/// open another dialog.
void openThen(QDialog* dialog, const auto& read, auto then) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog, read, then = std::move(then)](int result) {
        QTimer::singleShot(0, dialog->parentWidget(), [then, value = read(result)] { then(value); });
    });
    dialog->open();
}

/// `chosen` receives an empty path if the user cancels.
void openForPath(QFileDialog* dialog, std::function<void(const QString&)> chosen);

/// A dialog of labelled rows above OK and Cancel.
struct Form {
    QDialog* dialog;
    QFormLayout* rows;
    QDialogButtonBox* buttons;

    Form(QWidget& parent, const QString& title, int width);

    QLabel* addNote(const QString& text) const;
    QLineEdit* addText(const QString& id, const QString& title, const QString& text,
                       QWidget* trailingWidget = nullptr) const;
    /// Adds a path field with a Browse button. `placeholder` is displayed while the field is empty.
    QLineEdit* addPath(const QString& id, const QString& title, const QString& path, const QString& placeholder) const;

    /// Opens the dialog. If the user clicks OK, `chosen` receives what `read` returns.
    template <class Value>
    void open(auto read, std::function<void(const Value&)> chosen) const {
        addButtons();
        openThen(
            dialog, [read](int result) { return std::pair(result == QDialog::Accepted, read()); },
            [chosen = std::move(chosen)](const std::pair<bool, Value>& answer) {
                if (answer.first)
                    chosen(answer.second);
            });
    }

private:
    /// The buttons are added last, so that the first field gets the keyboard focus. Otherwise Cancel would get it while
    /// OK is disabled, and Enter would cancel the dialog.
    void addButtons() const;
};

} // namespace wadwright
