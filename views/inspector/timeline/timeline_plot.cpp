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

namespace wadwright {
namespace {

constexpr int markerLanes = 2;
constexpr int plotLanes = 3;
/// The axis is at least this many frames long, so that a short history is not stretched into very wide bars.
constexpr double minAxisFrames = 24;

struct Plot {
    QString title;
    double (*value)(const FrameSummary&);
    QString (*text)(double);
};

std::array<Plot, plotLanes> plots() {
    return {{{TimelinePlot::tr("Instances"), [](const FrameSummary& frame) -> double { return frame.instances; },
              [](double value) { return countText(static_cast<std::uint64_t>(value)); }},
             {TimelinePlot::tr("Uploaded"),
              [](const FrameSummary& frame) { return static_cast<double>(frame.bytesUploaded); },
              [](double value) { return bytesText(static_cast<std::uint64_t>(value)); }},
             {TimelinePlot::tr("Layout time"),
              [](const FrameSummary& frame) -> double { return frame.layoutMilliseconds.value_or(0); },
              [](double value) { return value > 0 ? millisecondsText(value) : QString("–"); }}}};
}

} // namespace

TimelinePlot::TimelinePlot(Playhead& playhead, QWidget* parent) : QWidget(parent), m_playhead(playhead) {
    setFont(smallFont(font()));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Timeline"));
}

QSize TimelinePlot::minimumSizeHint() const {
    return {220, (markerLanes + plotLanes + 1) * (fontMetrics().height() + 2)};
}

QRectF TimelinePlot::lane(int number) const {
    const double left = fontMetrics().horizontalAdvance(tr("Layout time")) + 8;
    const double marker = fontMetrics().height() + 2;
    const double plot = (height() - (markerLanes + 1) * marker) / plotLanes;
    return number < markerLanes
               ? QRectF(left, number * marker, width() - left, marker - 2)
               : QRectF(left, markerLanes * marker + (number - markerLanes) * plot, width() - left, plot - 2);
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

std::vector<FrameSummary> TimelinePlot::columns() const {
    const QRectF area = lane(0);
    std::vector<FrameSummary> maxima(static_cast<std::size_t>(std::max(area.width(), 1.0)));
    const auto last = static_cast<double>(maxima.size() - 1);
    const double gap = m_scale.pixelsPerUnit() >= 5 ? 1 : 0;
    m_playhead.history()->forEachSummary(
        {indexAt(area.left()), std::min(indexAt(area.right()) + 1, m_extent.end)},
        [&](std::size_t index, const FrameSummary& frame) {
            const auto offset = static_cast<double>(index - m_extent.first);
            const double left = std::clamp(m_scale.valueToPixel(offset), 0.0, last);
            const double right = std::clamp(m_scale.valueToPixel(offset + 1) - gap, left + 1, last + 1);
            for (FrameSummary& column :
                 std::span(maxima).subspan(static_cast<std::size_t>(left), static_cast<std::size_t>(right - left)))
                column = {frame.number,
                          std::max(column.bytesUploaded, frame.bytesUploaded),
                          std::max(column.layoutMilliseconds, frame.layoutMilliseconds),
                          std::max(column.instances, frame.instances),
                          std::max(column.spawns, frame.spawns),
                          std::max(column.kills, frame.kills),
                          std::max(column.faults, frame.faults),
                          column.removesAllEntities || frame.removesAllEntities};
        });
    return maxima;
}

void TimelinePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const std::array titles{tr("Faults"), tr("Events"), plots()[0].title, plots()[1].title, plots()[2].title};
    for (int number = 0; const QString& title : titles) {
        const QRectF area = lane(number++);
        painter.fillRect(area, palette().base());
        painter.drawText(QRectF(0, area.top(), area.left(), area.height()), Qt::AlignTop, title);
    }
    if (m_extent.empty() || !m_playhead.snapshot())
        return;
    const QRectF bottom = lane(markerLanes + plotLanes - 1);
    m_scale.paintTicks(painter, QRectF(bottom.bottomLeft(), QPointF(width(), height())), [this](std::uint64_t offset) {
        QString label;
        const std::size_t index = m_extent.first + offset;
        m_playhead.history()->forEachSummary(
            {index, index + 1}, [&](std::size_t, const FrameSummary& frame) { label = QString::number(frame.number); });
        return label;
    });
    const std::vector<FrameSummary> maxima = columns();
    paintPlots(painter, maxima);
    painter.setClipRect(lane(0) | bottom);
    paintMarkers(painter, maxima);
    if (m_pinned)
        paintCursor(painter, *m_pinned, palette().color(QPalette::Text));
    paintCursor(painter, m_playhead.snapshot()->index, selectionColour);
}

void TimelinePlot::paintMarkers(QPainter& painter, std::span<const FrameSummary> columns) const {
    const QRectF faults = lane(0);
    const QRectF events = lane(1);
    const double half = std::floor(events.height() / 2);
    for (double x = faults.left(); const FrameSummary& column : columns) {
        if (column.faults > 0)
            paintFault(painter, {x - 1, faults.top(), 3, faults.height()});
        // Spawns are drawn above the centre line and kills below it, so they do not differ by colour alone.
        if (column.removesAllEntities)
            painter.fillRect(QRectF(x, events.top(), 1, events.height()), palette().text());
        else if (column.spawns > 0)
            painter.fillRect(QRectF(x, events.top() + 1, 1, half - 1), ownerColour(2));
        if (column.kills > 0)
            painter.fillRect(QRectF(x, events.top() + half + 1, 1, half - 1), ownerColour(1));
        ++x;
    }
}

void TimelinePlot::paintPlots(QPainter& painter, std::span<const FrameSummary> columns) const {
    for (int number = markerLanes; const Plot& plot : plots()) {
        const QRectF area = lane(number++);
        const double headroom = area.height() > 2.5 * fontMetrics().height() ? fontMetrics().height() : 2;
        const double top = plot.value(std::ranges::max(columns, {}, plot.value));
        for (double x = area.left(); const FrameSummary& column : columns) {
            if (const double value = plot.value(column); value > 0) {
                const double rise = std::max(1.0, std::round((area.height() - headroom) * value / top));
                painter.fillRect(QRectF(x, area.bottom() - rise, 1, rise), QColor(62, 112, 160));
            }
            ++x;
        }
        painter.setPen(palette().color(QPalette::Text));
        if (area.height() >= 2 * fontMetrics().height() - 2)
            painter.drawText(QPointF(0, area.top() + fontMetrics().height() + fontMetrics().ascent()),
                             plot.text(plot.value(m_playhead.snapshot()->summary)));
        if (top > 0)
            painter.drawText(area.adjusted(0, 0, -6, 0), Qt::AlignTop | Qt::AlignRight,
                             tr("up to %1").arg(plot.text(top)));
        else if (!m_playhead.isLive() && number == markerLanes + plotLanes)
            painter.drawText(area, Qt::AlignCenter, tr("Not recorded in traces"));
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
    m_playhead.history()->forEachSummary({wanted, wanted + 1}, [&](std::size_t, const FrameSummary& frame) {
        lines << tr("Frame %1%2")
                     .arg(frame.number)
                     .arg(frame.removesAllEntities ? tr(", a new room or floor") : QString())
              << tr("Spawns: %1, kills: %2, faults: %3")
                     .arg(countText(frame.spawns), countText(frame.kills), countText(frame.faults));
        for (const Plot& plot : plots())
            lines << plot.title + ": " + plot.text(plot.value(frame));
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
