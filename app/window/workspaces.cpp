#include "app/window/workspaces.h"

#include "app/window/view_area.h"
#include "views/qt_workarounds/safe_dock_widget.h"

#include <QDockWidget>
#include <QLayout>
#include <QToolBar>

namespace wadwright {

QDockWidget* Workspaces::dock(const QString& id) const {
    return m_window.findChild<QDockWidget*>("dock." + id);
}

QDockWidget* Workspaces::addAsTabs(Qt::DockWidgetArea area, const QStringList& ids) {
    QDockWidget* first = dock(ids.front());
    for (const QString& id : ids) {
        QDockWidget* dockWidget = dock(id);
        m_window.addDockWidget(area, dockWidget);
        if (dockWidget != first)
            m_window.tabifyDockWidget(first, dockWidget);
        dockWidget->show();
    }
    first->raise();
    return first;
}

void Workspaces::arrangeForDesign() {
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* properties = addAsTabs(Qt::RightDockWidgetArea, {"properties", "history", "console"});
    QDockWidget* textures = addAsTabs(Qt::RightDockWidgetArea, {"textures", "things"});
    QDockWidget* problems =
        addAsTabs(Qt::BottomDockWidgetArea, {"problems", "find", "buffers", "batches", "timeline", "instances"});
    for (const char* id : {"console", "buffers", "batches", "timeline", "instances"})
        dock(id)->hide();
    m_window.resizeDocks({textures}, {textures->widget()->sizeHint().width()}, Qt::Horizontal);
    m_window.resizeDocks({properties, textures}, {m_window.height() / 2, m_window.height() / 2}, Qt::Vertical);
    m_window.resizeDocks({problems}, {m_window.height() / 4}, Qt::Vertical);
}

void Workspaces::arrangeForInspection() {
    constexpr int panelHeight = 330;
    m_window.setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
    QDockWidget* properties =
        addAsTabs(Qt::RightDockWidgetArea, {"properties", "history", "console", "textures", "things"});
    QDockWidget* buffers = addAsTabs(Qt::BottomDockWidgetArea, {"buffers", "batches", "timeline", "problems", "find"});
    QDockWidget* instances = addAsTabs(Qt::BottomDockWidgetArea, {"instances"});
    for (const char* id : {"console", "textures", "things", "find"})
        dock(id)->hide();
    m_window.resizeDocks({properties}, {properties->widget()->sizeHint().width()}, Qt::Horizontal);
    m_window.resizeDocks({buffers, instances}, {m_window.width() * 62 / 100, m_window.width() * 38 / 100},
                         Qt::Horizontal);
    m_window.resizeDocks({buffers, instances}, {panelHeight, panelHeight}, Qt::Vertical);
}

void Workspaces::reset() {
    const bool isDesign = current() == Workspace::Design;
    for (QDockWidget* dockWidget : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        removeDockSafely(m_window, dockWidget);
    QDockWidget* maps = addAsTabs(Qt::LeftDockWidgetArea, {"maps", "models"});
    isDesign ? arrangeForDesign() : arrangeForInspection();
    m_window.resizeDocks({maps}, {maps->widget()->sizeHint().width()}, Qt::Horizontal);
    m_window.findChild<QToolBar*>("toolbar.design")->setVisible(isDesign);
    m_window.findChild<QToolBar*>("toolbar")->setVisible(!isDesign);
    m_window.layout()->activate();
    m_window.centralWidget()->layout()->activate();
    m_views.arrange(isDesign ? 52 : 40);
}

void Workspaces::restore() {
    // The default layout is applied first, because a stored one may lack docks that were added in a later release.
    reset();
    const DockLayout& stored = m_settings.dockLayouts[static_cast<std::size_t>(current())];
    m_window.restoreState(stored.docks);
    m_views.restoreState(stored.views);
}

void Workspaces::store() {
    m_settings.dockLayouts[static_cast<std::size_t>(current())] = {m_window.saveState(), m_views.saveState()};
}

void Workspaces::switchTo(Workspace workspace) {
    if (workspace == current())
        return;
    store();
    m_settings.workspace = workspace;
    restore();
    Q_EMIT switched();
}

} // namespace wadwright
