#pragma once

#include <QAction>

#include <functional>
#include <map>

class QMenu;

namespace wadwright {

/// Holds every command of the window under a stable id. Menus, toolbars and shortcuts are all built from it.
class ActionRegistry {
public:
    struct Spec {
        QString id;
        QString text;
        QList<QKeySequence> shortcuts;
        QString icon; ///< This is the name of a file in resources/icons, without its extension.
        bool needsScene = true;
    };

    struct Command {
        QString id;
        QAction* action = nullptr;
        QList<QKeySequence> defaultKeys;
    };

    explicit ActionRegistry(QWidget& window);

    QAction* add(const Spec& spec, std::function<void()> run);
    QAction* addToggle(const Spec& spec, bool on, std::function<void(bool)> set);
    /// Registers an action that was created elsewhere, such as the one that shows or hides a dock.
    void registerAction(const QString& id, QAction* action);
    /// Adds a submenu, and registers its menu action under `id`.
    QMenu* addMenu(QMenu& parent, const QString& id, const QString& title);
    [[nodiscard]] QAction* operator[](const QString& id) const { return m_actions.at(id); }
    /// Appends the actions with these ids to a menu or toolbar. An empty id adds a separator.
    void fill(QWidget& menuOrBar, const QStringList& ids) const;
    void enableSceneActions();

    /// Returns the commands in the order in which they were added. Submenus are not included.
    [[nodiscard]] const std::vector<Command>& commands() const { return m_commands; }
    /// Returns the action's title with the menus that lead to it, such as "Edit › Draw › Draw Lines".
    [[nodiscard]] static QString pathOf(const QAction& action);
    /// Sets the action's shortcuts, and shows the first one in its tooltip.
    static void setKeys(QAction& action, const QList<QKeySequence>& keys);
    /// Makes the action's shortcuts work only in that view, where they take priority over the window's shortcuts.
    static QAction* restrictToView(QAction* action, QWidget& view);
    /// Returns the view that the action is restricted to, or null if it works in the whole window.
    [[nodiscard]] static const QWidget* viewOf(const QAction& action);

private:
    QAction* createAction(const Spec& spec);

    QWidget& m_window;
    std::map<QString, QAction*> m_actions;
    std::vector<Command> m_commands;
    QList<QAction*> m_sceneActions;
};

} // namespace wadwright
