#pragma once

#include <QRhiWidget>

namespace wadwright {

/// Works around two uses of freed memory in the QRhiWidget of Qt 6.11. Both happen after the widget has moved to
/// another window, for example when its dock starts floating. A subclass that overrides `initialize` must call this
/// class's.
class SafeRhiWidget : public QRhiWidget {
public:
    using QRhiWidget::QRhiWidget;
    ~SafeRhiWidget() override;

protected:
    void initialize(QRhiCommandBuffer* commands) override;
    bool event(QEvent* event) override;

private:
    void setHostRhi(QRhi* next);

    QRhi* m_hostRhi = nullptr; ///< This QRhi last drew the widget. The pointer is cleared when it is destroyed.
};

} // namespace wadwright
