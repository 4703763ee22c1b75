// Handles mouse and key events in the 2D view. Some of them pan and zoom, and the rest go to the editor.

#include "views/map2d/view_2d.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace wadwright {
namespace {

constexpr double zoomPerWheelNotch = 1.25;
constexpr double panPixelsPerKey = 48;

bool isEditButton(Qt::MouseButton button) {
    return button == Qt::LeftButton || button == Qt::RightButton;
}

} // namespace

Map2dPointer View2d::pointerAt(QPointF position) const {
    return {toMap(position), m_camera.scale, m_modifiers};
}

void View2d::sendPointer() {
    m_editor.move(pointer().transform([this](QPointF position) { return pointerAt(position); }));
}

void View2d::mousePressEvent(QMouseEvent* event) {
    RhiView::mousePressEvent(event);
    m_modifiers = event->modifiers();
    m_dragPans = event->buttons().testFlag(Qt::MiddleButton) || !session().view().inspectorState().showsLevel();
    m_pressWasGesture = m_editor.gesture() != nullptr;
    if (isEditButton(event->button()) && !m_spaceHeld)
        m_editor.press(event->button(), pointerAt(event->position()));
}

void View2d::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<QPointF> before = pointer();
    m_modifiers = event->modifiers();
    RhiView::mouseMoveEvent(event);
    if (m_spaceHeld && before)
        panBy(event->position() - *before);
    else
        sendPointer();
    if (event->buttons() != Qt::NoButton && !m_edgeTimer.isActive())
        m_edgeTimer.start();
}

void View2d::panTowardsPointer() {
    const auto beyond = [](double at, double size) {
        return std::clamp(std::clamp(at, 0.0, size) - at, -panPixelsPerKey, panPixelsPerKey) / 2;
    };
    const QPointF by =
        pointer() ? QPointF(beyond(pointer()->x(), width()), beyond(pointer()->y(), height())) : QPointF();
    if (by.isNull() || !m_editor.gesture() || QGuiApplication::mouseButtons() == Qt::NoButton)
        m_edgeTimer.stop();
    else
        panBy(by);
}

void View2d::dragged(QPointF by) {
    if (m_dragPans && !m_spaceHeld)
        panBy(by);
}

void View2d::mouseReleaseEvent(QMouseEvent* event) {
    // During a pan the map moves with the pointer, so the editor would mistake the release for a click.
    const bool panned =
        std::exchange(m_dragPans, false) && isDragging() && !session().view().inspectorState().showsLevel();
    RhiView::mouseReleaseEvent(event);
    m_modifiers = event->modifiers();
    if (panned)
        m_editor.cancel();
    else if (isEditButton(event->button()))
        m_editor.release(event->button(), pointerAt(event->position()));
}

void View2d::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool wasGesture = m_pressWasGesture;
    // If the first click ended a gesture, ignore the second, which would select something or start another gesture.
    if (wasGesture && !m_editor.gesture())
        return;
    mousePressEvent(event);
    if (session().scene() && event->button() == Qt::LeftButton && !m_pressWasGesture && m_modifiers == Qt::NoModifier)
        session().view().setCamera({session().scene()->eyeAt(toMap(event->position())), session().view().camera().yaw});
}

void View2d::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const int turned = m_wheelRemainder + event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ControlModifier) && m_editor.adjust(turned / notch))
        m_wheelRemainder = turned % notch;
    else
        zoomAt(event->position(), std::pow(zoomPerWheelNotch, event->angleDelta().y() / double{notch}));
}

void View2d::leaveEvent(QEvent* event) {
    RhiView::leaveEvent(event);
    sendPointer();
}

void View2d::focusOutEvent(QFocusEvent* event) {
    m_spaceHeld = false;
    if (m_editor.isHeld())
        m_editor.cancel();
    RhiView::focusOutEvent(event);
}

bool View2d::overridesShortcut(const QKeyEvent& key) const {
    // During a drag the edit is incomplete, so the window's commands must not run.
    return m_editor.isHeld() || RhiView::overridesShortcut(key);
}

bool View2d::passToGesture(int key) {
    if (!m_editor.gesture())
        return false;
    switch (key) {
    case Qt::Key_Escape: m_editor.cancel(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: m_editor.finish(); return true;
    case Qt::Key_Backspace: return m_editor.stepBack();
    case Qt::Key_PageUp: return m_editor.adjust(1);
    case Qt::Key_PageDown: return m_editor.adjust(-1);
    default: return false;
    }
}

void View2d::keyPressEvent(QKeyEvent* event) {
    if (passToGesture(event->key()) || runActionFor(*event))
        return;
    switch (event->key()) {
    case Qt::Key_Left: panBy({panPixelsPerKey, 0}); break;
    case Qt::Key_Right: panBy({-panPixelsPerKey, 0}); break;
    case Qt::Key_Up: panBy({0, panPixelsPerKey}); break;
    case Qt::Key_Down: panBy({0, -panPixelsPerKey}); break;
    case Qt::Key_Escape: session().select({}); break;
    case Qt::Key_Space:
        m_spaceHeld = true;
        sendPointer();
        break;
    case Qt::Key_Shift:
    case Qt::Key_Control:
        m_modifiers.setFlag(event->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier);
        sendPointer();
        break;
    default: RhiView::keyPressEvent(event);
    }
}

void View2d::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    switch (event->key()) {
    case Qt::Key_Space: m_spaceHeld = false; break;
    case Qt::Key_Shift: m_modifiers.setFlag(Qt::ShiftModifier, false); break;
    case Qt::Key_Control: m_modifiers.setFlag(Qt::ControlModifier, false); break;
    default: RhiView::keyReleaseEvent(event); return;
    }
    sendPointer();
}

} // namespace wadwright
