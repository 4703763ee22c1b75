#pragma once

#include <QDockWidget>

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

} // namespace wadwright
