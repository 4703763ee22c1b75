#include "app/commands/command_list.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QVBoxLayout>

namespace wadwright {
namespace {

QString keysText(const QAction& action) {
    return QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText);
}

/// Returns 0 if the command's title begins with the search text, 1 if a later word of it does, and 2 otherwise.
int rankOf(const QString& path, const QString& search) {
    const QString title = path.section(" › ", -1);
    return title.startsWith(search, Qt::CaseInsensitive)       ? 0
           : title.contains(' ' + search, Qt::CaseInsensitive) ? 1
                                                               : 2;
}

} // namespace

CommandList::CommandList(const ActionRegistry& actions, QLineEdit& search) : m_actions(actions) {
    setHeaderLabels({tr("Command"), tr("Keys"), tr("Where")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideLeft);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Title, QHeaderView::Stretch);
    setColumnWidth(Keys, fontMetrics().horizontalAdvance("Ctrl+Y; Ctrl+Shift+Z") + 16);
    setColumnWidth(Where, fontMetrics().horizontalAdvance("3D view") + 24);
    search.installEventFilter(this);
    connect(&search, &QLineEdit::textChanged, this, &CommandList::list);
    list({});
}

void CommandList::list(const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    QList<QTreeWidgetItem*> items;
    for (int index = 0; const ActionRegistry::Command& command : m_actions.commands()) {
        const QString path = ActionRegistry::pathOf(*command.action);
        const QString keys = keysText(*command.action);
        const auto has = [&](const QString& word) {
            return path.contains(word, Qt::CaseInsensitive) || keys.split("; ").contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, has)) {
            const QWidget* view = ActionRegistry::viewOf(*command.action);
            auto* item =
                items.emplace_back(new QTreeWidgetItem({path, keys, view ? view->accessibleName() : QString()}));
            item->setData(Title, Qt::UserRole, index);
            item->setForeground(Where, palette().placeholderText());
            if (!command.action->isEnabled())
                item->setForeground(Title, palette().placeholderText());
        }
        ++index;
    }
    std::ranges::sort(items, {}, [&](const QTreeWidgetItem* item) {
        return std::pair(rankOf(item->text(Title), search.trimmed()), item->text(Title));
    });
    clear();
    addTopLevelItems(items);
    setCurrentItem(items.value(0));
}

const ActionRegistry::Command* CommandList::current() const {
    return currentItem() ? &m_actions.commands()[currentItem()->data(Title, Qt::UserRole).toUInt()] : nullptr;
}

void CommandList::refresh() {
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setText(Keys, keysText(*m_actions.commands()[item->data(Title, Qt::UserRole).toUInt()].action));
    }
}

bool CommandList::eventFilter(QObject* watched, QEvent* event) {
    constexpr std::array moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress && qobject_cast<QLineEdit*>(watched) &&
        std::ranges::contains(moves, static_cast<QKeyEvent*>(event)->key())) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    return QTreeWidget::eventFilter(watched, event);
}

void searchCommands(QWidget& window, const ActionRegistry& actions) {
    auto* box = new QFrame(&window, Qt::Popup);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setFrameShape(QFrame::Box);
    box->setForegroundRole(QPalette::PlaceholderText);
    auto* search = new QLineEdit;
    search->setObjectName("commands.search");
    search->setPlaceholderText(CommandList::tr("Type a command; Enter runs it"));
    auto* list = new CommandList(actions, *search);
    list->setObjectName("commands.list");
    list->setHeaderHidden(true);
    list->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(search);
    column->addWidget(list);

    const auto run = [box, list] {
        QAction* action = list->current() ? list->current()->action : nullptr;
        if (!action || !action->isEnabled())
            return;
        box->close();
        QTimer::singleShot(0, action, &QAction::trigger);
    };
    QObject::connect(search, &QLineEdit::returnPressed, box, run);
    QObject::connect(list, &QTreeWidget::itemClicked, box, run);
    box->resize(std::min(680, window.width()), 380);
    box->move(window.mapToGlobal(QPoint((window.width() - box->width()) / 2, 56)));
    box->show();
    search->setFocus();
}

} // namespace wadwright
