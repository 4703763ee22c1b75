#pragma once

#include "app/settings/settings.h"

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace wadwright {

class ViewArea;

/// Manages the Design and Inspect workspaces, which are two layouts of the same docks. The user's changes to each
/// layout are kept in the settings.
class Workspaces final : public QObject {
    Q_OBJECT

public:
    Workspaces(QMainWindow& window, ViewArea& views, Settings& settings)
        : m_window(window), m_views(views), m_settings(settings) {}

    [[nodiscard]] Workspace current() const { return m_settings.workspace; }
    /// Applies the layout that is stored in the settings.
    void restore();
    void switchTo(Workspace workspace);
    /// While a trace is open, the Inspect workspace has a layout without the map's panels, which is not kept in the
    /// settings.
    void setShowsTrace(bool on);
    /// Restores the default layout of the current workspace.
    void reset();
    /// Stores the current layout in the settings.
    void store();

Q_SIGNALS:
    void switched();

private:
    [[nodiscard]] QDockWidget* dock(const QString& id) const;
    /// Adds the docks to the area as tabs, with the first on top. Returns the first dock.
    QDockWidget* addAsTabs(Qt::DockWidgetArea area, const QStringList& ids);
    void arrangeForDesign();
    void arrangeForInspection();
    void arrangeForTrace();
    [[nodiscard]] bool usesTraceLayout() const { return m_showsTrace && current() == Workspace::Inspect; }
    [[nodiscard]] DockLayout& storedLayout();
    /// Shows the current layout's toolbar, and hides the others.
    void showToolBar();

    QMainWindow& m_window;
    ViewArea& m_views;
    Settings& m_settings;
    bool m_showsTrace = false;
    DockLayout m_traceLayout;
};

} // namespace wadwright
