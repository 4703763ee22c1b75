#include "views/viewport/rhi_view.h"

#include "views/render/gpu_objects.h"
#include "views/render/scene_renderer.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

namespace wadwright {

RhiView::RhiView(LiveScene& live, GraphicsApi api, QWidget* parent) : QRhiWidget(parent), m_live(live) {
    setApi(api == GraphicsApi::OpenGl ? Api::OpenGL : Api::Vulkan);
    setFocusPolicy(Qt::WheelFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&live, &LiveScene::sceneReplaced, this, [this] {
        m_hasDrawnScene = false;
        m_failuresInARow = 0;
        update();
    });
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, qOverload<>(&QWidget::update));
}

RhiView::~RhiView() {
    moveTo(nullptr);
}

/// When its dock floats, QRhiWidget leaves a callback on the main window's QRhi, keyed by the widget. That would run
/// after the widget is deleted.
void RhiView::moveTo(QRhi* next) {
    if (m_host == next)
        return;
    const void* key = static_cast<const void*>(&m_host);
    if (m_host) {
        m_host->removeCleanupCallback(static_cast<QRhiWidget*>(this));
        m_host->removeCleanupCallback(key);
    }
    m_host = next;
    if (m_host)
        m_host->addCleanupCallback(key, [this](QRhi*) { m_host = nullptr; });
}

void RhiView::initialize(QRhiCommandBuffer* /*commands*/) {
    moveTo(rhi());
    if (m_rendererRhi != rhi())
        releaseResources();
}

void RhiView::releaseResources() {
    m_rendererRhi = nullptr;
}

void RhiView::render(QRhiCommandBuffer* commands) {
    m_frameFailure.clear();
    if (const Scene* scene = m_live.scene()) {
        try {
            if (!m_rendererRhi)
                createRenderer();
            m_rendererRhi = rhi();
            draw(*commands, *scene);
            // Vulkan refuses work only when it is submitted, and QRhiWidget drops the result of its own submission.
            if (api() == Api::Vulkan && rhi()->finish() != QRhi::FrameOpSuccess)
                m_frameFailure = tr("the graphics driver could not finish a frame; it may be out of memory");
            else
                m_hasDrawnScene = true;
            return;
        } catch (const GpuFailure& failure) {
            // Its copies count uploads as done that were never sent.
            releaseResources();
            m_frameFailure = QString::fromUtf8(failure.what());
        }
    }
    commands->beginPass(renderTarget(), voidColour, {1, 0});
    commands->endPass();
}

/// QRhiWidget emits `renderFailed` only when it has no QRhi. When it cannot begin a frame or make its texture, it
/// returns without calling `render`.
void RhiView::paintEvent(QPaintEvent* event) {
    if (!updatesEnabled() || size().isEmpty())
        return;
    m_frameFailure = tr("the graphics driver could not begin a frame; it may be out of memory");
    QRhiWidget::paintEvent(event);
    if (!rhi())
        recoverFrom(tr("the graphics driver could not start drawing in this window"));
    else if (rhi()->isDeviceLost())
        recoverFrom(tr("the graphics device was lost or reset"));
    else if (!m_frameFailure.isEmpty())
        recoverFrom(m_frameFailure);
    else
        m_failuresInARow = 0;
}

/// After a lost device Qt gives the window a new QRhi, which the next frame takes up.
void RhiView::recoverFrom(const QString& cause) {
    constexpr int maxRetries = 6;
    constexpr std::chrono::milliseconds firstDelay(100);
    releaseResources();
    // Beyond these, it tries again only when there is something new to draw.
    if (m_failuresInARow < maxRetries)
        m_retry.start(firstDelay * (1 << m_failuresInARow));
    if (m_failuresInARow++ == 0)
        Q_EMIT failed(cause);
}

void RhiView::setHint(const QString& hint) {
    if (std::exchange(m_hint, hint) != hint)
        Q_EMIT hintChanged(hint);
}

QAction* RhiView::actionFor(QKeyCombination key) const {
    const QKeySequence pressed(QKeyCombination(key.keyboardModifiers() & ~Qt::KeypadModifier, key.key()));
    for (QAction* action : actions())
        if (action->isEnabled() && action->shortcuts().contains(pressed))
            return action;
    return nullptr;
}

bool RhiView::takesKey(const QKeyEvent& key) const {
    return actionFor(key.keyCombination()) != nullptr;
}

bool RhiView::runActionFor(const QKeyEvent& key) {
    QAction* action = actionFor(key.keyCombination());
    if (action && (!key.isAutoRepeat() || action->autoRepeat()))
        action->trigger();
    return action != nullptr;
}

bool RhiView::event(QEvent* event) {
    // On this event QRhiWidget stops watching its QRhi but keeps the pointer, which its destructor follows unless it
    // has painted since. Left watching, it lets go of both the resources and the pointer when that QRhi dies.
    if (event->type() == QEvent::WindowAboutToChangeInternal)
        return true;
    if (event->type() == QEvent::ShortcutOverride && takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QRhiWidget::event(event);
}

void RhiView::mousePressEvent(QMouseEvent* event) {
    m_pointer = m_held = event->position();
    m_dragging = m_dragging || event->button() != Qt::LeftButton;
}

void RhiView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    // A list that was reached by its key has not made the pointer leave.
    if (qobject_cast<QAbstractItemView*>(QApplication::focusWidget()))
        setFocus(Qt::MouseFocusReason);
    if (event->buttons() == Qt::NoButton || !m_live.scene())
        return;
    m_dragging = m_dragging || (event->position() - m_held).manhattanLength() >= QApplication::startDragDistance();
    if (m_dragging)
        dragged(event->position() - std::exchange(m_held, event->position()));
}

void RhiView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !m_dragging && m_live.scene())
        clicked(event->position());
    m_dragging = m_dragging && event->buttons() != Qt::NoButton;
}

void RhiView::enterEvent(QEnterEvent* /*event*/) {
    // A click cannot be the way to give a view the keys, since it would spawn an enemy.
    if (qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        return;
    // Keys go to the active window, which a floating view or panel may be.
    if (const QWidget* active = QApplication::activeWindow();
        active && active != window() && (active->inherits("QDockWidget") || active->inherits("QMainWindow")))
        activateWindow();
    setFocus(Qt::MouseFocusReason);
}

void RhiView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    setHint({});
}

} // namespace wadwright
