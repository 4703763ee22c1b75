#pragma once

#include "core/scene/frame_source.h"
#include "views/viewport/live_scene.h"

class QDockWidget;
class QMainWindow;

namespace wadwright {

class FramePanel;

/// Puts a widget in a dock of the window, by an id under which its place is remembered.
QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& id, const QString& title,
                     QWidget* widget);

/// The inspector's panels in their docks, fed with the live scene's frames. No frame is made for a hidden one.
class InspectorDocks final : public QObject {
    Q_OBJECT

public:
    InspectorDocks(QMainWindow& window, LiveScene& live);

    [[nodiscard]] QList<QDockWidget*> docks() const;

private:
    struct Docked {
        QDockWidget* dock = nullptr;
        FramePanel* panel = nullptr;
        bool isVisible = false;
        FrameSource source; ///< Its own, so that it learns of the writes made while it was hidden.
    };

    void feed();

    LiveScene& m_live;
    std::array<Docked, 3> m_panels;
};

} // namespace wadwright
