#include "views/inspector/timeline/timeline_plot.h"

#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace wadwright {
namespace {

constexpr int markerLanes = 2;
/// The axis is at least this many frames long, so that a short history is not stretched into very wide bars.
constexpr double minAxisFrames = 24;

} // namespace

TimelinePlot::TimelinePlot(Playhead& playhead, QWidget* parent) : QWidget(parent), m_playhead(playhead) {
    setFont(smallFont(font()));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Timeline"));
}

QSize TimelinePlot::minimumSizeHint() const {
    return {220, (markerLanes + maxPlots + 1) * (fontMetrics().height() + 2)};
}

QRectF TimelinePlot::lane(int number) const {
    const double left = fontMetrics().horizontalAdvance(tr("Largest hole")) + 8;
    const double marker = fontMetrics().height() + 2;
    const double plot =
        (height() - (markerLanes + 1) * marker) / static_cast<double>(std::max<std::size_t>(m_lanes.lanes.size(), 1));
    return number < markerLanes
               ? QRectF(left, number * marker, width() - left, marker - 2)
               : QRectF(left, markerLanes * marker + (number - markerLanes) * plot, width() - left, plot - 2);
}

void TimelinePlot::setLanes(const LaneSet& lanes) {
    m_lanes = lanes;
    update();
}

void TimelinePlot::refresh() {
    m_extent = m_playhead.history() ? m_playhead.history()->extent() : History::Extent{};
    m_scale.setExtent(std::max(static_cast<double>(m_extent.end - m_extent.first), minAxisFrames), lane(0).width());
    if (const auto& snapshot = m_playhead.snapshot();
        snapshot && snapshot->index >= m_extent.first && std::exchange(m_revealed, snapshot->index) != snapshot->index)
        m_scale.reveal({static_cast<std::uint32_t>(snapshot->index - m_extent.first), 1});
    update();
}

void TimelinePlot::setPinned(std::optional<std::size_t> index) {
    m_pinned = index;
    update();
}

void TimelinePlot::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

double TimelinePlot::xOf(std::size_t index) const {
    return lane(0).left() +
           m_scale.valueToPixel(static_cast<double>(index) - static_cast<double>(m_extent.first) + 0.5);
}

std::size_t TimelinePlot::indexAt(double x) const {
    return m_extent.first + static_cast<std::size_t>(std::max(m_scale.pixelToValue(x - lane(0).left()), 0.0));
}

std::vector<TimelinePlot::Column> TimelinePlot::columns() const {
    const QRectF area = lane(0);
    std::vector<Column> maxima(static_cast<std::size_t>(std::max(area.width(), 1.0)));
    const auto last = static_cast<double>(maxima.size() - 1);
    const double gap = m_scale.pixelsPerUnit() >= 5 ? 1 : 0;
    forEachSample(*m_playhead.history(), m_lanes,
                  {indexAt(area.left()), std::min(indexAt(area.right()) + 1, m_extent.end)},
                  [&](std::size_t index, const LaneSample& sample) {
                      const auto offset = static_cast<double>(index - m_extent.first);
                      const double left = std::clamp(m_scale.valueToPixel(offset), 0.0, last);
                      const double right = std::clamp(m_scale.valueToPixel(offset + 1) - gap, left + 1, last + 1);
                      for (Column& column : std::span(maxima).subspan(static_cast<std::size_t>(left),
                                                                      static_cast<std::size_t>(right - left))) {
                          for (auto&& [value, plotted] : std::views::zip(column.values, m_lanes.lanes))
                              value = std::max(value, plotted.value(sample));
                          const FrameSummary& frame = sample.frame;
                          column = {column.values,
                                    column.hasFaults || frame.faults > 0,
                                    column.hasNotes || frame.hasNotes,
                                    column.hasSpawns || frame.spawns > 0,
                                    column.hasKills || frame.kills > 0,
                                    column.removesAllEntities || frame.removesAllEntities,
                                    column.hasLabel || frame.hasLabel};
                      }
                  });
    return maxima;
}

void TimelinePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    QStringList titles{tr("Faults"), tr("Events")};
    for (const Lane& plotted : m_lanes.lanes)
        titles << plotted.title;
    for (int number = 0; const QString& title : titles) {
        const QRectF area = lane(number++);
        painter.fillRect(area, palette().base());
        painter.drawText(QRectF(0, area.top(), area.left(), area.height()), Qt::AlignTop, title);
    }
    if (m_extent.empty() || !m_playhead.snapshot())
        return;
    const QRectF bottom = lane(static_cast<int>(titles.size()) - 1);
    m_scale.paintTicks(painter, QRectF(bottom.bottomLeft(), QPointF(width(), height())), [this](std::uint64_t offset) {
        QString label;
        const std::size_t index = m_extent.first + offset;
        m_playhead.history()->forEachSummary(
            {index, index + 1}, [&](std::size_t, const FrameSummary& frame) { label = QString::number(frame.number); });
        return label;
    });
    const std::vector<Column> maxima = columns();
    paintPlots(painter, maxima);
    painter.setClipRect(lane(0) | bottom);
    paintMarkers(painter, maxima);
    if (m_pinned)
        paintCursor(painter, *m_pinned, palette().color(QPalette::Text));
    paintCursor(painter, m_playhead.snapshot()->index, selectionColour);
}

void TimelinePlot::paintMarkers(QPainter& painter, std::span<const Column> columns) const {
    const QRectF faults = lane(0);
    const QRectF events = lane(1);
    const double half = std::floor(events.height() / 2);
    for (double x = faults.left(); const Column& column : columns) {
        if (column.hasFaults)
            paintFault(painter, {x - 1, faults.top(), 3, faults.height()});
        else if (column.hasNotes)
            painter.fillRect(QRectF(x - 1, faults.top() + half / 2, 3, half), QColor(sharedColours::hover));
        // Spawns are drawn above the centre line, kills below it and labels on it, so they do not differ by colour
        // alone.
        if (column.removesAllEntities)
            painter.fillRect(QRectF(x, events.top(), 1, events.height()), palette().text());
        else if (column.hasSpawns)
            painter.fillRect(QRectF(x, events.top() + 1, 1, half - 1), ownerColour(2));
        if (column.hasKills)
            painter.fillRect(QRectF(x, events.top() + half + 1, 1, half - 1), ownerColour(1));
        if (column.hasLabel)
            painter.fillRect(QRectF(x, events.top() + half - 1, 1, 3), ownerColour(5));
        ++x;
    }
}

void TimelinePlot::paintPlots(QPainter& painter, std::span<const Column> columns) const {
    const std::size_t current = m_playhead.snapshot()->index;
    for (std::size_t index = 0; index < m_lanes.lanes.size(); ++index) {
        const Lane& plotted = m_lanes.lanes[index];
        const QRectF area = lane(markerLanes + static_cast<int>(index));
        const double headroom = area.height() > 2.5 * fontMetrics().height() ? fontMetrics().height() : 2;
        const double top = std::ranges::max(
            columns | std::views::transform([index](const Column& column) { return column.values[index]; }));
        for (double x = area.left(); const Column& column : columns) {
            if (const double value = column.values[index]; value > 0) {
                const double rise = std::max(1.0, std::round((area.height() - headroom) * value / top));
                painter.fillRect(QRectF(x, area.bottom() - rise, 1, rise), QColor(62, 112, 160));
            }
            ++x;
        }
        painter.setPen(palette().color(QPalette::Text));
        if (area.height() >= 2 * fontMetrics().height() - 2)
            forEachSample(*m_playhead.history(), m_lanes, {current, current + 1},
                          [&](std::size_t, const LaneSample& sample) {
                              painter.drawText(QPointF(0, area.top() + fontMetrics().height() + fontMetrics().ascent()),
                                               plotted.text(plotted.value(sample)));
                          });
        if (top > 0)
            painter.drawText(area.adjusted(0, 0, -6, 0), Qt::AlignTop | Qt::AlignRight,
                             tr("up to %1").arg(plotted.text(top)));
    }
}

void TimelinePlot::paintCursor(QPainter& painter, std::size_t index, QColor colour) const {
    if (const double x = xOf(index); x >= lane(0).left() - 1 && x <= lane(0).right() + 1)
        painter.fillRect(QRectF(std::min(x, width() - 1.0) - 1, 0, 2, height()), colour);
}

bool TimelinePlot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !m_playhead.history())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::size_t wanted = indexAt(help->pos().x());
    QStringList lines;
    forEachSample(*m_playhead.history(), m_lanes, {wanted, wanted + 1}, [&](std::size_t, const LaneSample& sample) {
        const FrameSummary& frame = sample.frame;
        lines << tr("Frame %1%2")
                     .arg(frame.number)
                     .arg(frame.removesAllEntities ? tr(", a new room or floor") : QString())
              << tr("Spawns: %1, kills: %2, faults: %3")
                     .arg(countText(frame.spawns), countText(frame.kills), countText(frame.faults));
        for (const Lane& plotted : m_lanes.lanes)
            lines << plotted.title + ": " + plotted.text(plotted.value(sample));
    });
    QToolTip::showText(help->globalPos(), lines.join('\n'), this, QRect(help->pos() - QPoint(2, 2), QSize(5, 5)));
    return true;
}

void TimelinePlot::wheelEvent(QWheelEvent* event) {
    m_mouse.zoomWithWheel(event->position() - lane(0).topLeft(), event->angleDelta());
    update();
}

void TimelinePlot::mousePressEvent(QMouseEvent* event) {
    m_mouse.press(event->position() - lane(0).topLeft());
    if (event->button() == Qt::LeftButton)
        m_playhead.seek(indexAt(event->position().x()));
}

void TimelinePlot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_playhead.seek(indexAt(event->position().x()));
        return;
    }
    m_mouse.move(event->position() - lane(0).topLeft());
    update();
}

void TimelinePlot::mouseReleaseEvent(QMouseEvent* event) {
    m_mouse.release(event->button());
    update();
}

void TimelinePlot::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: m_playhead.step(-1); break;
    case Qt::Key_Right: m_playhead.step(1); break;
    case Qt::Key_PageUp: m_playhead.step(-100); break;
    case Qt::Key_PageDown: m_playhead.step(100); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace wadwright
