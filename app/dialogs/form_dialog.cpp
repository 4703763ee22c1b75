#include "app/dialogs/form_dialog.h"

#include "views/panels/translate.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace wadwright {

void openForPath(QFileDialog* dialog, std::function<void(const QString&)> chosen) {
    openThen(
        dialog,
        [dialog](int result) { return result == QDialog::Accepted ? dialog->selectedFiles().value(0) : QString(); },
        std::move(chosen));
}

Form::Form(QWidget& parent, const QString& title, int width)
    : dialog(new QDialog(&parent)), rows(new QFormLayout),
      buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(width);
    auto* column = new QVBoxLayout(dialog);
    column->addLayout(rows);
    column->addStretch();
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
}

QLabel* Form::addNote(const QString& text) const {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    rows->addRow(label);
    return label;
}

QLineEdit* Form::addText(const QString& id, const QString& title, const QString& text, QWidget* trailingWidget) const {
    auto* edit = new QLineEdit(text);
    edit->setObjectName(id);
    edit->setAccessibleName(title);
    auto* line = new QHBoxLayout;
    line->addWidget(edit);
    if (trailingWidget)
        line->addWidget(trailingWidget);
    rows->addRow(title, line);
    return edit;
}

QLineEdit* Form::addPath(const QString& id, const QString& title, const QString& path,
                         const QString& placeholder) const {
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    QLineEdit* edit = addText(id, title, path, browse);
    edit->setPlaceholderText(placeholder);
    QObject::connect(browse, &QPushButton::clicked, edit, [edit, title] {
        auto* chooser = new QFileDialog(edit->window(), title);
        chooser->setFileMode(QFileDialog::ExistingFile);
        openForPath(chooser, [edit](const QString& chosen) {
            if (!chosen.isEmpty())
                edit->setText(QDir::toNativeSeparators(chosen));
        });
    });
    return edit;
}

void Form::addButtons() const {
    dialog->layout()->addWidget(buttons);
}

} // namespace wadwright
