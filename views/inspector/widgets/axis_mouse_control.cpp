#include "views/inspector/widgets/axis_mouse_control.h"

#include <QApplication>
#include <QWheelEvent>

#include <cmath>
#include <utility>

namespace wadwright {

void AxisMouseControl::zoomWithWheel(QPointF at, QPoint angleDelta) {
    m_scale.zoomAt(at.x(), std::pow(1.5, angleDelta.y() / double{QWheelEvent::DefaultDeltasPerStep}));
}

void AxisMouseControl::press(QPointF at) {
    m_pressed = at;
    m_grabbed = m_scale.at(at.x());
}

void AxisMouseControl::move(QPointF at) {
    if (m_pressed && (at - *m_pressed).manhattanLength() < QApplication::startDragDistance())
        return;
    m_pressed.reset();
    m_scale.drag(m_grabbed, at.x());
}

std::optional<QPointF> AxisMouseControl::release(Qt::MouseButton button) {
    if (m_pressed && button == Qt::RightButton)
        m_scale.showAll();
    return std::exchange(m_pressed, std::nullopt);
}

} // namespace wadwright
