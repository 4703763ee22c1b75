#pragma once

#include "core/inspect/frame.h"
#include "core/inspect/write_heatmap.h"
#include "views/inspector/widgets/axis_mouse_control.h"
#include "views/inspector/widgets/strip_painting.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <deque>

namespace wadwright {

/// Draws a buffer as a horizontal bar, to scale. The wheel zooms, dragging pans, and a right click zooms out fully. The
/// cost of a repaint depends on the width in pixels, not on the number of spans.
class BufferStrip final : public QWidget {
    Q_OBJECT

public:
    /// A named part of the buffer, which is marked by a bracket above the strip.
    struct Segment {
        Range range;
        QString title;
    };

    explicit BufferStrip(SpanStyle spanStyle, QWidget* parent = nullptr);

    /// Displays a frame of the buffer. The ranges that it wrote flash and then fade.
    void setBuffer(const BufferState& buffer);
    /// Outlines the selected ranges, which must be sorted and must not overlap.
    void setMarked(std::vector<Range> ranges);
    /// Hatches the ranges that have faults. They must be sorted and must not overlap.
    void setFaults(std::vector<Range> ranges);
    /// Shows a heatmap of how often each element has been written, instead of the spans' own colours.
    void setShowsHeatmap(bool on);
    /// Adds the extra lanes of a matrix buffer: segments and move arrows above the bar, and the ranges of the offsets
    /// table below it.
    void setTable(std::vector<Segment> segments, std::span<const ModelRange> tableRanges);
    void setMoves(std::vector<SlotMove> moves);
    void reveal(Range range, double minPixels = 0);

    /// Returns the rectangle in which a range is drawn.
    [[nodiscard]] QRectF rectOf(Range range) const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void clicked(std::uint32_t element);
    void doubleClicked();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Flash {
        qint64 time = 0;
        std::vector<Range> ranges;
    };

    [[nodiscard]] QRectF bar() const;
    [[nodiscard]] QRectF offsetsTableBar() const;
    [[nodiscard]] std::uint32_t elementAt(double x) const;
    [[nodiscard]] QString tooltipAt(QPoint point) const;
    void rescale();
    void fade();
    void paintHeat(QPainter& painter) const;
    void paintFlashes(QPainter& painter) const;
    void paintSections(QPainter& painter) const;

    SpanStyle m_spanStyle;
    AxisScale m_scale;
    AxisMouseControl m_mouse{m_scale};
    std::shared_ptr<const BufferDescription> m_description = std::make_shared<BufferDescription>();
    BufferSettings m_settings;
    std::optional<BufferDescription> m_offsetsTable; ///< Only the strip of a matrix buffer has an offsets table.
    std::vector<Segment> m_segments;
    std::vector<SlotMove> m_moves;
    std::vector<Range> m_marked;
    std::vector<Range> m_faults;
    WriteHeatmap m_heat;
    bool m_showsHeat = false;
    std::deque<Flash> m_flashes;
    QElapsedTimer m_clock;
    QTimer m_fadeTimer;
};

} // namespace wadwright
