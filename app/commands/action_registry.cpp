#include "app/commands/action_registry.h"

#include "app/settings/theme.h"
#include "views/qt_workarounds/menu_key_filter.h"

#include <QCoreApplication>
#include <QMenu>
#include <QRegularExpression>

namespace wadwright {
namespace {

QString plainTitle(const QAction& action) {
    return action.text().replace(QRegularExpression("&(.)"), "\\1").remove(QChar(u'…'));
}

} // namespace

ActionRegistry::ActionRegistry(QWidget& window) : m_window(window) {
    QCoreApplication::instance()->installEventFilter(new MenuKeyFilter(&window));
}

QAction* ActionRegistry::createAction(const Spec& spec) {
    auto* action = new QAction(spec.text, &m_window);
    setKeys(*action, spec.shortcuts);
    action->setAutoRepeat(false);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    action->setEnabled(!spec.needsScene);
    if (spec.needsScene)
        m_sceneActions << action;
    registerAction(spec.id, action);
    return action;
}

void ActionRegistry::registerAction(const QString& id, QAction* action) {
    action->setObjectName(id);
    m_actions[id] = action;
    m_commands.push_back({id, action, action->shortcuts()});
}

QString ActionRegistry::pathOf(const QAction& action) {
    QString title = plainTitle(action);
    for (const QObject* owner : action.associatedObjects())
        if (const auto* menu = qobject_cast<const QMenu*>(owner);
            menu && !menu->title().isEmpty() && menu->menuAction() != &action)
            return pathOf(*menu->menuAction()) + " › " + title;
    return title;
}

void ActionRegistry::setKeys(QAction& action, const QList<QKeySequence>& keys) {
    action.setShortcuts(keys);
    action.setToolTip(
        keys.isEmpty() ? QString()
                       : QString("%1 (%2)").arg(plainTitle(action), keys.front().toString(QKeySequence::NativeText)));
}

QAction* ActionRegistry::restrictToView(QAction* action, QWidget& view) {
    action->setShortcutContext(Qt::WidgetShortcut);
    view.addAction(action);
    return action;
}

const QWidget* ActionRegistry::viewOf(const QAction& action) {
    for (const QObject* owner : action.associatedObjects())
        if (action.shortcutContext() == Qt::WidgetShortcut && owner->inherits("QRhiWidget"))
            return qobject_cast<const QWidget*>(owner);
    return nullptr;
}

QAction* ActionRegistry::add(const Spec& spec, std::function<void()> run) {
    QAction* action = createAction(spec);
    QObject::connect(action, &QAction::triggered, &m_window, std::move(run));
    return action;
}

QAction* ActionRegistry::addToggle(const Spec& spec, bool on, std::function<void(bool)> set) {
    QAction* action = createAction(spec);
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::toggled, &m_window, std::move(set));
    return action;
}

QMenu* ActionRegistry::addMenu(QMenu& parent, const QString& id, const QString& title) {
    QMenu* menu = parent.addMenu(title);
    menu->menuAction()->setObjectName(id);
    m_actions[id] = menu->menuAction();
    return menu;
}

void ActionRegistry::fill(QWidget& menuOrBar, const QStringList& ids) const {
    for (const QString& id : ids) {
        QAction* action = id.isEmpty() ? new QAction(&menuOrBar) : (*this)[id];
        action->setSeparator(id.isEmpty());
        menuOrBar.addAction(action);
    }
}

void ActionRegistry::enableSceneActions() {
    for (QAction* action : std::exchange(m_sceneActions, {}))
        action->setEnabled(true);
}

} // namespace wadwright
