#include "views/inspector/widgets/axis_mouse_control.h"

#include <QApplication>
#include <QWheelEvent>

#include <cmath>
#include <utility>

namespace wadwright {

void AxisMouseControl::zoomWithWheel(QPointF position, QPoint angleDelta) {
    m_scale.zoomAt(position.x(), std::pow(1.5, angleDelta.y() / double{QWheelEvent::DefaultDeltasPerStep}));
}

void AxisMouseControl::press(QPointF position) {
    m_pressPosition = position;
    m_grabbedValue = m_scale.pixelToValue(position.x());
}

void AxisMouseControl::move(QPointF position) {
    if (m_pressPosition && (position - *m_pressPosition).manhattanLength() < QApplication::startDragDistance())
        return;
    m_pressPosition.reset();
    m_scale.scrollValueToPixel(m_grabbedValue, position.x());
}

std::optional<QPointF> AxisMouseControl::release(Qt::MouseButton button) {
    if (m_pressPosition && button == Qt::RightButton)
        m_scale.showAll();
    return std::exchange(m_pressPosition, std::nullopt);
}

} // namespace wadwright
