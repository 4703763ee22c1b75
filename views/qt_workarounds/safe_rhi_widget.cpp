#include "views/qt_workarounds/safe_rhi_widget.h"

#include <QEvent>
#include <rhi/qrhi.h>

namespace wadwright {

/// QRhiWidget has no way to ask for timestamps. Qt reads this variable when it creates a window's QRhi.
SafeRhiWidget::SafeRhiWidget(QWidget* parent) : QRhiWidget(parent) {
    if (!qEnvironmentVariableIsSet("QSG_RHI_PROFILE"))
        qputenv("QSG_RHI_PROFILE", "1");
}

SafeRhiWidget::~SafeRhiWidget() {
    setHostRhi(nullptr);
}

void SafeRhiWidget::initialize(QRhiCommandBuffer* /*commands*/) {
    setHostRhi(rhi());
}

void SafeRhiWidget::render(QRhiCommandBuffer* commands) {
    m_frameStatus = renderFrame(*commands);
    // Vulkan reports errors only on submission, and QRhiWidget ignores the result of its own submission.
    if (m_frameStatus && api() == Api::Vulkan && rhi()->finish() != QRhi::FrameOpSuccess)
        m_frameStatus = fail("the graphics driver could not finish a frame; it may be out of memory");
}

/// QRhiWidget emits `renderFailed` only when it has no QRhi. When it cannot begin a frame or create its texture, it
/// just returns without calling `render`.
void SafeRhiWidget::paintEvent(QPaintEvent* event) {
    if (!updatesEnabled() || size().isEmpty())
        return;
    m_frameStatus = fail("the graphics driver could not begin a frame; it may be out of memory");
    QRhiWidget::paintEvent(event);
    if (!rhi())
        m_frameStatus = fail("the graphics driver could not start drawing in this window");
    else if (rhi()->isDeviceLost())
        m_frameStatus = fail("the graphics device was lost or reset");
    frameEnded(m_frameStatus);
}

/// QRhiWidget leaves a cleanup callback, keyed by the widget, on the previous window's QRhi. This removes it, because
/// it would run after the widget has been deleted.
void SafeRhiWidget::setHostRhi(QRhi* next) {
    if (m_hostRhi == next)
        return;
    const void* key = static_cast<const void*>(&m_hostRhi);
    if (m_hostRhi) {
        m_hostRhi->removeCleanupCallback(static_cast<QRhiWidget*>(this));
        m_hostRhi->removeCleanupCallback(key);
    }
    m_hostRhi = next;
    if (m_hostRhi)
        m_hostRhi->addCleanupCallback(key, [this](QRhi*) { m_hostRhi = nullptr; });
}

bool SafeRhiWidget::event(QEvent* event) {
    // This event is blocked. On it, QRhiWidget stops watching its QRhi but keeps the pointer, which its destructor
    // dereferences unless the widget has painted since. If it keeps watching, it releases both its resources and the
    // pointer when that QRhi is destroyed.
    return event->type() == QEvent::WindowAboutToChangeInternal || QRhiWidget::event(event);
}

} // namespace wadwright
