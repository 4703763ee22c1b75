#include "app/dialogs/keys_dialog.h"

#include "app/commands/command_list.h"
#include "app/settings/key_bindings.h"
#include "views/panels/translate.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace wadwright {
namespace {

QString conflictText(const QList<const QAction*>& conflicts, const QAction& newOwner) {
    QStringList sentences;
    for (const QAction* conflict : conflicts) {
        const QWidget* view = ActionRegistry::viewOf(newOwner);
        const QWidget* conflictView = ActionRegistry::viewOf(*conflict);
        const QString path = ActionRegistry::pathOf(*conflict);
        sentences << (view == conflictView ? tr("Taken from %1.").arg(path)
                      : view ? tr("Outside the %1 it still runs %2.").arg(view->accessibleName(), path)
                             : tr("In the %1 it still runs %2.").arg(conflictView->accessibleName(), path));
    }
    return sentences.join(' ');
}

QWidget* keysPage(KeyBindings& bindings) {
    auto* page = new QWidget;
    auto* search = new QLineEdit;
    search->setObjectName("keys.search");
    search->setPlaceholderText(tr("Search commands and keys"));
    search->setClearButtonEnabled(true);
    auto* preset = new QComboBox;
    preset->setObjectName("keys.preset");
    preset->setAccessibleName(tr("Preset"));
    for (const KeyBindings::Preset& entry : KeyBindings::presets())
        preset->addItem(entry.title, entry.id);
    preset->setCurrentIndex(std::max(0, preset->findData(bindings.choices().preset)));
    auto* list = new CommandList(bindings.actions(), *search);
    list->setObjectName("keys.list");
    auto* key = new QKeySequenceEdit;
    key->setObjectName("keys.key");
    key->setMaximumSequenceLength(1);
    auto* note = new QLabel;
    note->setObjectName("keys.note");
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);

    auto* grid = new QGridLayout(page);
    grid->addWidget(search, 0, 0, 1, 2);
    grid->addWidget(preset, 0, 2, 1, 3);
    grid->addWidget(list, 1, 0, 1, 5);
    grid->addWidget(new QLabel(tr("New key")), 2, 0);
    grid->addWidget(key, 2, 1);
    grid->addWidget(note, 3, 0, 1, 5);
    grid->setColumnStretch(1, 1);

    const auto refreshPage = [list, key, note](const QString& noteText) {
        list->refresh();
        key->clear();
        key->setEnabled(list->current() != nullptr);
        note->setText(noteText.isEmpty() ? tr("Select a command, click the New key box and press the key.") : noteText);
    };
    const auto addButton = [&](const char* id, const QString& text, int column,
                               const std::function<void(const QString&)>& change) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        grid->addWidget(button, 2, column);
        QObject::connect(button, &QPushButton::clicked, page, [list, change, refreshPage] {
            if (list->current())
                change(list->current()->id);
            refreshPage({});
        });
    };
    addButton("keys.none", tr("No Key"), 2, [&bindings](const QString& id) { bindings.bind(id, {}); });
    addButton("keys.reset", tr("Reset"), 3, [&bindings](const QString& id) { bindings.reset(id); });
    addButton("keys.resetAll", tr("Reset All"), 4, [&bindings](const QString&) { bindings.resetAll(); });
    QObject::connect(preset, &QComboBox::currentIndexChanged, page, [preset, refreshPage, &bindings] {
        bindings.setPreset(preset->currentData().toString());
        refreshPage({});
    });
    QObject::connect(list, &QTreeWidget::currentItemChanged, page,
                     [list, key] { key->setEnabled(list->currentItem() != nullptr); });
    QObject::connect(list, &QTreeWidget::itemDoubleClicked, key, qOverload<>(&QWidget::setFocus));
    QObject::connect(key, &QKeySequenceEdit::editingFinished, page, [list, key, refreshPage, &bindings] {
        const ActionRegistry::Command* command = list->current();
        if (!command || key->keySequence().isEmpty())
            return;
        if (key->keySequence() == QKeySequence(Qt::Key_Escape))
            refreshPage(tr("Esc always cancels and deselects, so no command can have it."));
        else
            refreshPage(conflictText(bindings.bind(command->id, key->keySequence()), *command->action));
        list->setFocus();
    });
    refreshPage({});
    page->setFocusProxy(search);
    return page;
}

QWidget* mousePage() {
    QString html = "<table cellspacing='4'>";
    const auto heading = [&](const char* text) { html += "<tr><td colspan='2'><b>" + tr(text) + "</b></td></tr>"; };
    const auto row = [&](const char* input, const char* effect) {
        html += "<tr><td style='white-space:pre'>    " + tr(input) + "    </td><td>" + tr(effect) + "</td></tr>";
    };
    heading("3D view");
    row("Click; Shift+click; Esc", "Select a surface or thing; add or remove one; deselect all");
    row("Drag", "Look around, or move the thing under the pointer");
    row("Wheel; Shift+wheel", "Raise or lower by 8; by 1");
    row("Ctrl+wheel", "Change the brightness, or rotate a thing");
    row("Alt+wheel", "Fly forward and back");
    row("Middle click; with Shift", "Paste the current texture; flood-fill with it");
    row("Right click", "Open the context menu");
    row("Ctrl+click", "In Inspect or while simulating: kill that enemy, or spawn one");
    heading("2D view");
    row("Click, drag", "Select; Shift adds, Ctrl toggles");
    row("Right drag", "Move; Shift toggles grid snapping");
    row("Right click on empty space", "Draw lines, or insert a thing");
    row("Enter; Esc", "Finish what is being drawn; cancel it");
    row("Space, middle drag, arrows", "Pan");
    row("Wheel", "Zoom");
    row("Double click", "Move the 3D camera there");
    heading("Textures and Things");
    row("Click; double click", "Make it current; apply to the selection (Shift: to ceilings)");
    heading("Buffer strips and Timeline");
    row("Click; double click", "Select, or scrub; move the camera there");
    row("Wheel, drag, right click", "Zoom, pan, show all");
    auto* text = new QTextBrowser;
    text->setObjectName("keys.mouse");
    text->setHtml(html + "</table>");
    return text;
}

} // namespace

void showKeys(QWidget& parent, KeyBindings& bindings) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName("keys");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keys and Mouse"));
    auto* tabs = new QTabWidget;
    tabs->addTab(keysPage(bindings), tr("&Keys"));
    tabs->addTab(mousePage(), tr("&Mouse"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(tabs);
    column->addWidget(buttons);
    dialog->resize(720, 600);
    dialog->open();
    tabs->currentWidget()->setFocus();
}

} // namespace wadwright
