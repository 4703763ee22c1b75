#include "app/window/action_registry.h"

#include <QMenu>

namespace wadwright {

QAction* ActionRegistry::make(const Spec& spec) {
    auto* action = new QAction(spec.text, &m_window);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.shortcuts);
    action->setAutoRepeat(false);
    if (!spec.icon.isEmpty())
        action->setIcon(QIcon(":/icons/" + spec.icon + ".svg"));
    if (!spec.shortcuts.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    action->setEnabled(!spec.needsScene);
    if (spec.needsScene)
        m_needScene << action;
    m_actions[spec.id] = action;
    return action;
}

QAction* ActionRegistry::add(const Spec& spec, std::function<void()> run) {
    QAction* action = make(spec);
    QObject::connect(action, &QAction::triggered, &m_window, std::move(run));
    return action;
}

QAction* ActionRegistry::addToggle(const Spec& spec, bool on, std::function<void(bool)> set) {
    QAction* action = make(spec);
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
    for (QAction* action : std::exchange(m_needScene, {}))
        action->setEnabled(true);
}

} // namespace wadwright
