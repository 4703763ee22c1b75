#include "app/commands/command_list.h"

#include "core/search/matcher.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QVBoxLayout>

#include <ranges>

namespace wadwright {
namespace {

QString keysText(const QAction& action) {
    return QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText);
}

/// A command is found by its title, its menu and its shortcuts.
SearchEntry searchEntryOfCommand(const QAction& action) {
    const QString path = ActionRegistry::pathOf(action);
    return {.name = path.section(" › ", -1),
            .keywords = {path.section(" › ", 0, -2)},
            .codes = keysText(action).split("; ", Qt::SkipEmptyParts)};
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
    const auto& commands = m_actions.commands();
    auto order = std::views::iota(0U, static_cast<unsigned>(commands.size())) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, {},
                             [&](unsigned index) { return ActionRegistry::pathOf(*commands[index].action); });
    std::vector<SearchEntry> entries;
    entries.reserve(order.size());
    for (const unsigned index : order)
        entries.push_back(searchEntryOfCommand(*commands[index].action));

    QList<QTreeWidgetItem*> items;
    for (const SearchHit& hit : searchEntries(entries, search)) {
        const QAction& action = *commands[order[hit.index]].action;
        const QWidget* view = ActionRegistry::viewOf(action);
        auto* item = items.emplace_back(new QTreeWidgetItem(
            {ActionRegistry::pathOf(action), keysText(action), view ? view->accessibleName() : QString()}));
        item->setData(Title, Qt::UserRole, order[hit.index]);
        item->setForeground(Where, palette().placeholderText());
        if (!action.isEnabled())
            item->setForeground(Title, palette().placeholderText());
    }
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
    constexpr std::array navigationKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress && qobject_cast<QLineEdit*>(watched) &&
        std::ranges::contains(navigationKeys, static_cast<QKeyEvent*>(event)->key())) {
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
