#pragma once

#include "views/inspector/timeline/playhead.h"
#include "views/inspector/timeline/timeline_lanes.h"
#include "views/inspector/widgets/axis_mouse_control.h"

#include <QWidget>

namespace wadwright {

/// Draws a history's frames from left to right, in lanes for faults, events and up to three plots. Clicking or dragging
/// with the left button scrubs, the wheel zooms, dragging with another button pans, and a right click zooms out fully.
class TimelinePlot final : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePlot(Playhead& playhead, QWidget* parent = nullptr);

    void setLanes(const LaneSet& lanes);
    /// Call this after the playhead has changed.
    void refresh();
    /// Marks the pinned frame with a second cursor.
    void setPinned(std::optional<std::size_t> index);
    /// Returns the x position of the centre of a frame's column.
    [[nodiscard]] double xOf(std::size_t index) const;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int maxPlots = 3;

    /// The frames in one column of pixels.
    struct Column {
        std::array<double, maxPlots> values{}; ///< The maximum of each plot.
        bool hasFaults = false;
        bool hasNotes = false;
        bool hasSpawns = false;
        bool hasKills = false;
        bool removesAllEntities = false;
        bool hasLabel = false;
    };

    /// Returns the rectangle of a lane. Lane 0 shows the faults, lane 1 the events, and the others the plots.
    [[nodiscard]] QRectF lane(int number) const;
    [[nodiscard]] std::size_t indexAt(double x) const;
    [[nodiscard]] std::vector<Column> columns() const;
    void paintMarkers(QPainter& painter, std::span<const Column> columns) const;
    void paintPlots(QPainter& painter, std::span<const Column> columns) const;
    void paintCursor(QPainter& painter, std::size_t index, QColor colour) const;

    Playhead& m_playhead;
    LaneSet m_lanes;
    History::Extent m_extent;
    AxisScale m_scale;
    AxisMouseControl m_mouse{m_scale};
    std::optional<std::size_t> m_pinned;
    std::optional<std::size_t> m_revealed;
};

} // namespace wadwright
