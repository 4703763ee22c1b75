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

void Workspaces::arrangeForTrace() {
    m_window.setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
    QDockWidget* buffers = addAsTabs(Qt::RightDockWidgetArea,
                                     {"buffers", "batches", "properties", "history", "console", "textures", "things"});
    QDockWidget* timeline = addAsTabs(Qt::BottomDockWidgetArea, {"timeline", "problems", "find"});
    QDockWidget* instances = addAsTabs(Qt::BottomDockWidgetArea, {"instances"});
    for (const char* id :
         {"maps", "models", "properties", "history", "console", "textures", "things", "problems", "find"})
        dock(id)->hide();
    m_window.resizeDocks({buffers}, {m_window.width() / 2}, Qt::Horizontal);
    m_window.resizeDocks({timeline, instances}, {m_window.width() * 64 / 100, m_window.width() * 36 / 100},
                         Qt::Horizontal);
    m_window.resizeDocks({timeline, instances}, {m_window.height() * 42 / 100, m_window.height() * 42 / 100},
                         Qt::Vertical);
}

void Workspaces::showToolBar() {
    const QString shown = current() == Workspace::Design ? "toolbar.design"
                          : m_showsTrace                 ? "toolbar.trace"
                                                         : "toolbar";
    for (QToolBar* bar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bar->setVisible(bar->objectName() == shown);
}

void Workspaces::reset() {
    const bool isDesign = current() == Workspace::Design;
    for (QDockWidget* dockWidget : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        removeDockSafely(m_window, dockWidget);
    QDockWidget* maps = addAsTabs(Qt::LeftDockWidgetArea, {"maps", "models"});
    isDesign ? arrangeForDesign() : m_showsTrace ? arrangeForTrace() : arrangeForInspection();
    m_window.resizeDocks({maps}, {maps->widget()->sizeHint().width()}, Qt::Horizontal);
    showToolBar();
    m_window.layout()->activate();
    m_window.centralWidget()->layout()->activate();
    m_views.arrange(isDesign ? 52 : 40);
}

void Workspaces::restore() {
    // The default layout is applied first, because a stored one may lack docks that were added in a later release.
    reset();
    m_window.restoreState(storedLayout().docks);
    m_views.restoreState(storedLayout().views);
    showToolBar();
}

DockLayout& Workspaces::storedLayout() {
    return usesTraceLayout() ? m_traceLayout : m_settings.dockLayouts[static_cast<std::size_t>(current())];
}

void Workspaces::store() {
    storedLayout() = {m_window.saveState(), m_views.saveState()};
}

void Workspaces::setShowsTrace(bool on) {
    if (on == m_showsTrace)
        return;
    store();
    m_showsTrace = on;
    if (current() == Workspace::Inspect)
        restore();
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
