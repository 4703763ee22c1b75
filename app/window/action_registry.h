#pragma once

#include <QAction>

#include <functional>
#include <map>

class QMenu;

namespace wadwright {

/// Every command of the window, by a lasting id. Menus, the toolbar and shortcuts all come from here.
class ActionRegistry {
public:
    struct Spec {
        QString id;
        QString text;
        QList<QKeySequence> shortcuts;
        QString icon; ///< A name in resources/icons.
        bool needsScene = true;
    };

    explicit ActionRegistry(QWidget& window) : m_window(window) {}

    QAction* add(const Spec& spec, std::function<void()> run);
    QAction* addToggle(const Spec& spec, bool on, std::function<void(bool)> set);
    /// A submenu, whose title is the action of that id.
    QMenu* addMenu(QMenu& parent, const QString& id, const QString& title);
    [[nodiscard]] QAction* operator[](const QString& id) const { return m_actions.at(id); }
    /// An empty id is a separator.
    void fill(QWidget& menuOrBar, const QStringList& ids) const;
    void enableSceneActions();

private:
    QAction* make(const Spec& spec);

    QWidget& m_window;
    std::map<QString, QAction*> m_actions;
    QList<QAction*> m_needScene;
};

} // namespace wadwright
