#pragma once

#include "views/inspector/widgets/axis_scale.h"

#include <QPointF>

#include <optional>

namespace wadwright {

/// Handles the mouse on an axis: the wheel zooms, dragging pans, and a right click zooms out fully. Positions are
/// relative to the left end of the axis.
class AxisMouseControl {
public:
    explicit AxisMouseControl(AxisScale& scale) : m_scale(scale) {}

    void zoomWithWheel(QPointF position, QPoint angleDelta);
    void press(QPointF position);
    void move(QPointF position);
    /// Returns the position where the button was pressed, or nothing if the press became a drag.
    std::optional<QPointF> release(Qt::MouseButton button);

private:
    AxisScale& m_scale;
    std::optional<QPointF> m_pressPosition; ///< The press position, until the press becomes a drag.
    double m_grabbedValue = 0;              ///< The axis value that stays under the cursor during a drag.
};

} // namespace wadwright
