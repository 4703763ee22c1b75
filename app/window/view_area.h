#pragma once

#include "views/render/graphics_api.h"

#include <QMainWindow>

namespace wadwright {

class ActionRegistry;
class MapSession;
class View2d;
class View3d;

/// The central area of the window holds the 2D and the 3D view, each in a dock that can be stacked, tabbed or floated.
class ViewArea final : public QMainWindow {
    Q_OBJECT

public:
    ViewArea(MapSession& session, GraphicsApi api);
    ~ViewArea() override;

    [[nodiscard]] View2d& view2d() const { return *m_view2d; }
    [[nodiscard]] View3d& view3d() const { return *m_view3d; }

    /// Puts the views into their docks. Call it after registering the commands for the toolbar beside the 2D view.
    void assemble(const ActionRegistry& actions);
    /// Places the views side by side, and gives the 2D view this percentage of the width.
    void arrange(int percent2d);
    /// Maximises the view that does not have the keyboard focus. When switching to 3D, the camera moves to the
    /// pointer's position in the 2D view.
    void switchView();
    void showBoth();

    [[nodiscard]] QMenu* createPopupMenu() override { return nullptr; }

private:
    MapSession& m_session;
    View2d* m_view2d;
    View3d* m_view3d;
    QDockWidget* m_dock2d = nullptr;
    QDockWidget* m_dock3d = nullptr;
    QByteArray m_splitState; ///< This is the dock layout from before one view was maximised.
};

} // namespace wadwright
