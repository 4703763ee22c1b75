#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace wadwright {

/// Works around a crash in Qt 6.11. A dock that is closed while floating and then docked keeps its old native window.
/// Qt then uses that window for any widget put into the dock, and crashes if the widget contains a QRhiWidget.
class SafeDockWidget final : public QDockWidget {
public:
    SafeDockWidget(const QString& title, QWidget* parent) : QDockWidget(title, parent) {
        connect(this, &QDockWidget::topLevelChanged, this, [this](bool floats) {
            if (!floats && isHidden() && windowHandle())
                destroy();
        });
    }
};

/// Removes a dock from the window's layout, so that it can be added again. It is docked first, because Qt cannot dock a
/// floating dock after it has been removed.
inline void removeDockSafely(QMainWindow& window, QDockWidget* dock) {
    dock->setFloating(false);
    window.removeDockWidget(dock);
}

} // namespace wadwright
