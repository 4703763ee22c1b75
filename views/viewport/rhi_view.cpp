#include "views/viewport/rhi_view.h"

#include "views/render/gpu_objects.h"
#include "views/render/scene_renderer.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

namespace wadwright {
namespace {

const QWidget* rootOf(const QWidget* widget) {
    while (widget->parentWidget())
        widget = widget->parentWidget();
    return widget;
}

} // namespace

RhiView::RhiView(MapSession& session, GraphicsApi api, QWidget* parent) : SafeRhiWidget(parent), m_session(session) {
    setApi(api == GraphicsApi::OpenGl ? Api::OpenGL : Api::Vulkan);
    setFocusPolicy(Qt::WheelFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&session, &MapSession::sceneReplaced, this, [this] {
        m_hasDrawnScene = false;
        m_failuresInARow = 0;
        update();
    });
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, qOverload<>(&QWidget::update));
}

void RhiView::initialize(QRhiCommandBuffer* commands) {
    SafeRhiWidget::initialize(commands);
    if (m_rendererRhi != rhi())
        releaseResources();
}

void RhiView::releaseResources() {
    m_rendererRhi = nullptr;
}

Result<> RhiView::renderFrame(QRhiCommandBuffer& commands) {
    Result<> status;
    if (const Scene* scene = m_session.scene()) {
        try {
            if (!m_rendererRhi)
                createRenderer();
            m_rendererRhi = rhi();
            draw(commands, *scene);
            return {};
        } catch (const GpuFailure& failure) {
            // Discard the renderer, because its GPU copies have marked uploads as done that were never submitted.
            releaseResources();
            status = std::unexpected(Error{failure.what()});
        }
    }
    commands.beginPass(renderTarget(), voidColour, {1, 0});
    commands.endPass();
    return status;
}

/// After a device loss, Qt gives the window a new QRhi, which the next frame uses.
void RhiView::frameEnded(const Result<>& status) {
    if (status) {
        m_hasDrawnScene = m_session.scene() != nullptr;
        m_failuresInARow = 0;
        return;
    }
    constexpr int maxRetries = 6;
    constexpr std::chrono::milliseconds firstDelay(100);
    releaseResources();
    // After the last retry, the view tries again only when there is something new to draw.
    if (m_failuresInARow < maxRetries)
        m_retry.start(firstDelay * (1 << m_failuresInARow));
    if (m_failuresInARow++ == 0)
        Q_EMIT failed(QString::fromStdString(status.error().message));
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

bool RhiView::overridesShortcut(const QKeyEvent& key) const {
    return actionFor(key.keyCombination()) != nullptr;
}

bool RhiView::runActionFor(const QKeyEvent& key) {
    QAction* action = actionFor(key.keyCombination());
    if (action && (!key.isAutoRepeat() || action->autoRepeat()))
        action->trigger();
    return action != nullptr;
}

bool RhiView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && overridesShortcut(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return SafeRhiWidget::event(event);
}

void RhiView::mousePressEvent(QMouseEvent* event) {
    m_pointer = m_dragPosition = event->position();
    m_dragging = m_dragging || event->button() != Qt::LeftButton;
}

void RhiView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    // A list can get the focus by a shortcut while the pointer stays in the view. No enter event follows, so take the
    // focus back here.
    if (qobject_cast<QAbstractItemView*>(QApplication::focusWidget()))
        setFocus(Qt::MouseFocusReason);
    if (event->buttons() == Qt::NoButton || !m_session.scene())
        return;
    m_dragging =
        m_dragging || (event->position() - m_dragPosition).manhattanLength() >= QApplication::startDragDistance();
    if (m_dragging)
        dragged(event->position() - std::exchange(m_dragPosition, event->position()));
}

void RhiView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !m_dragging && m_session.scene())
        clicked(event->position());
    m_dragging = m_dragging && event->buttons() != Qt::NoButton;
}

void RhiView::enterEvent(QEnterEvent* /*event*/) {
    // The view takes keyboard focus on hover, because a click to focus it would spawn an enemy. It does not take the
    // focus from a text field.
    if (qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        return;
    // Keys go to the active window, which may be a floating view or panel, so activate this view's window. Another
    // map's window is left active, because the pointer may only be passing over this one.
    if (const QWidget* active = QApplication::activeWindow();
        active && active != window() && rootOf(active) == rootOf(this) &&
        (active->inherits("QDockWidget") || active->inherits("QMainWindow")))
        activateWindow();
    setFocus(Qt::MouseFocusReason);
}

void RhiView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    setHint({});
}

} // namespace wadwright
