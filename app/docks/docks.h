#pragma once

#include <QDockWidget>

class QMainWindow;

namespace wadwright {

/// Puts a widget into a new dock of the window. The dock's position is saved in the settings under `id`.
QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& id, const QString& title,
                     QWidget* widget);
/// Shows the dock, even if it is closed or hidden behind another tab.
void bringForward(QDockWidget& dock);

} // namespace wadwright
