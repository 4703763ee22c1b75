#include "app/docks/docks.h"

#include "views/qt_workarounds/safe_dock_widget.h"

#include <QMainWindow>

namespace wadwright {

QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& id, const QString& title,
                     QWidget* widget) {
    auto* dock = new SafeDockWidget(title, &window);
    dock->setObjectName("dock." + id);
    dock->setWidget(widget);
    window.addDockWidget(area, dock);
    return dock;
}

void bringForward(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

} // namespace wadwright
