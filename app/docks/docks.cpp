#include "app/docks/docks.h"

#include <QMainWindow>

namespace wadwright {
namespace {

/// Works around a Qt bug. A dock that is closed while floating and then docked keeps its old native window. Qt then
/// uses that window for any widget put into the dock, and crashes if the widget contains a QRhiWidget.
class Dock final : public QDockWidget {
public:
    Dock(const QString& title, QWidget* parent) : QDockWidget(title, parent) {
        connect(this, &QDockWidget::topLevelChanged, this, [this](bool floats) {
            if (!floats && isHidden() && windowHandle())
                destroy();
        });
    }
};

} // namespace

QDockWidget* addDock(QMainWindow& window, Qt::DockWidgetArea area, const QString& id, const QString& title,
                     QWidget* widget) {
    auto* dock = new Dock(title, &window);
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
