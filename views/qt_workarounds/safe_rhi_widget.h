#pragma once

#include "core/base/error.h"

#include <QRhiWidget>

namespace wadwright {

/// Works around two uses of freed memory in the QRhiWidget of Qt 6.11. Both happen after the widget has moved to
/// another window, for example when its dock starts floating. It also reports the failed frames that QRhiWidget
/// ignores. A subclass that overrides `initialize` must call this class's.
class SafeRhiWidget : public QRhiWidget {
public:
    explicit SafeRhiWidget(QWidget* parent = nullptr);
    ~SafeRhiWidget() override;

protected:
    /// Records a frame's commands. This takes the place of `render`.
    virtual Result<> renderFrame(QRhiCommandBuffer& commands) = 0;
    /// Called after each attempt to draw a frame, even if it did not get as far as `renderFrame`.
    virtual void frameEnded(const Result<>& status) = 0;

    void initialize(QRhiCommandBuffer* commands) override;
    void render(QRhiCommandBuffer* commands) final;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void setHostRhi(QRhi* next);

    Result<> m_frameStatus;
    QRhi* m_hostRhi = nullptr; ///< This QRhi last drew the widget. The pointer is cleared when it is destroyed.
};

} // namespace wadwright
