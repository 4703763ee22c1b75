#include "views/inspector/widgets/buffer_strip.h"

#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

constexpr qint64 flashMilliseconds = 900;
constexpr int fadeInterval = 50; // ms
constexpr double flashLaneHeight = 3;
constexpr double movesLaneHeight = 12;
constexpr int minBarHeight = 14;

/// Converts the offsets table to spans. An overlapping range starts where the previous one ends, and a range that
/// extends far past the end of the buffer is truncated.
BufferDescription describeOffsetsTable(std::span<const ModelRange> tableRanges, std::uint32_t capacity) {
    std::vector<ModelRange> sorted(tableRanges.begin(), tableRanges.end());
    std::ranges::stable_sort(sorted, {}, [](const ModelRange& range) { return range.run.first; });
    BufferDescription description{.elementBytes = sizeof(glm::mat4)};
    for (const ModelRange& range : sorted) {
        const Range run = clipped(range.run, capacity + std::max(capacity, 32U));
        if (run.empty() || run.end() <= description.capacity())
            continue;
        description.append(run.first - std::min(run.first, description.capacity()), SpanState::Free);
        description.append(run.end() - description.capacity(), SpanState::Live, range.model);
    }
    return description;
}

} // namespace

BufferStrip::BufferStrip(SpanStyle spanStyle, QWidget* parent) : QWidget(parent), m_spanStyle(std::move(spanStyle)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setContextMenuPolicy(Qt::PreventContextMenu);
    m_clock.start();
    m_fadeTimer.setInterval(fadeInterval);
    connect(&m_fadeTimer, &QTimer::timeout, this, &BufferStrip::fade);
}

void BufferStrip::setBuffer(const BufferState& buffer) {
    m_settings = buffer.settings;
    if (std::exchange(m_description, buffer.description) != buffer.description)
        rescale();
    if (buffer.writes.empty())
        return;
    // A write of the whole buffer highlights nothing useful, and may mean that the buffer was replaced.
    if (buffer.writes.front().count == m_description->capacity() && !m_offsetsTable) {
        m_flashes.clear();
        m_heat.clear();
        return;
    }
    // A strip with an offsets table never shows the heatmap, and a huge buffer's would take too much memory.
    if (!m_offsetsTable && m_description->capacity() <= maxTraceSlots)
        m_heat.add(buffer.writes);
    if (!m_flashes.empty() && m_flashes.back().ranges == buffer.writes)
        m_flashes.pop_back();
    m_flashes.push_back({m_clock.elapsed(), buffer.writes});
    if (!m_fadeTimer.isActive())
        m_fadeTimer.start();
    update();
}

void BufferStrip::setMarked(std::vector<Range> ranges) {
    if (std::exchange(m_marked, std::move(ranges)) != m_marked)
        update();
}

void BufferStrip::setFaults(std::vector<Range> ranges) {
    if (std::exchange(m_faults, std::move(ranges)) != m_faults)
        update();
}

void BufferStrip::setMoves(std::vector<SlotMove> moves) {
    if (std::exchange(m_moves, std::move(moves)) != m_moves)
        update();
}

void BufferStrip::setShowsHeatmap(bool on) {
    m_showsHeat = on;
    update();
}

void BufferStrip::setTable(std::vector<Segment> segments, std::span<const ModelRange> tableRanges) {
    m_segments = std::move(segments);
    std::ranges::stable_sort(m_segments, {}, &Segment::range);
    if (!std::exchange(m_offsetsTable, describeOffsetsTable(tableRanges, m_description->capacity())))
        updateGeometry();
    rescale();
}

void BufferStrip::reveal(Range range, double minPixels) {
    m_scale.reveal(range, minPixels);
    update();
}

void BufferStrip::rescale() {
    m_scale.setExtent(std::max(m_description->capacity(), m_offsetsTable ? m_offsetsTable->capacity() : 0), width());
    update();
}

void BufferStrip::resizeEvent(QResizeEvent* /*event*/) {
    rescale();
}

void BufferStrip::fade() {
    std::erase_if(m_flashes,
                  [this](const Flash& flash) { return m_clock.elapsed() - flash.time >= flashMilliseconds; });
    if (m_flashes.empty())
        m_fadeTimer.stop();
    update();
}

QSize BufferStrip::sizeHint() const {
    return {200, height() - static_cast<int>(bar().height()) + minBarHeight + (m_offsetsTable ? 4 : 0)};
}

QRectF BufferStrip::bar() const {
    const double text = QFontMetrics(smallFont(font())).height();
    const double top = m_offsetsTable ? text + movesLaneHeight + 2 : flashLaneHeight;
    return {0, top, static_cast<double>(width()), height() - top - text - (m_offsetsTable ? text + 3 : 0)};
}

QRectF BufferStrip::offsetsTableBar() const {
    return {0, bar().bottom() + (m_offsetsTable ? 2 : 0), bar().width(),
            m_offsetsTable ? QFontMetrics(smallFont(font())).height() + 1.0 : 0};
}

std::uint32_t BufferStrip::elementAt(double x) const {
    return static_cast<std::uint32_t>(std::max(m_scale.pixelToValue(x + 0.5), 0.0));
}

QRectF BufferStrip::rectOf(Range range) const {
    const double left = m_scale.valueToPixel(range.first);
    return {left, bar().top(), std::max(m_scale.valueToPixel(range.end()) - left, 1.0), bar().height()};
}

void BufferStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(smallFont(font()));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (m_description->spans.empty() && (!m_offsetsTable || m_offsetsTable->spans.empty())) {
        painter.fillRect(bar(), palette().base());
        painter.drawText(bar(), Qt::AlignCenter, tr("Empty"));
        return;
    }
    m_scale.paintTicks(painter, QRectF(offsetsTableBar().bottomLeft(), QPointF(width(), height())), countText);
    // A label is omitted if a fault's hatching would overlap it.
    const auto labelUnlessHatched = [&](const Span& span, const QString& label) {
        const double left = std::max(m_scale.valueToPixel(span.range.first), 0.0);
        const auto fault = std::ranges::upper_bound(m_faults, m_scale.pixelToValue(left), {}, &Range::end);
        const int length = painter.fontMetrics().horizontalAdvance(label.section('\n', 0, 0));
        return fault != m_faults.end() && m_scale.valueToPixel(fault->first) < left + length + 6 ? QString() : label;
    };
    const SpanStyle contentsStyle{[&](const Span& span) {
                                      return m_offsetsTable ? m_spanStyle.name(span)
                                                            : labelUnlessHatched(span, m_spanStyle.name(span));
                                  },
                                  m_spanStyle.colour};
    paintSpans(painter, bar(), m_scale, *m_description, contentsStyle, palette());
    if (m_showsHeat)
        paintHeat(painter);
    if (m_offsetsTable) {
        const SpanStyle tableStyle{
            [&](const Span& span) { return labelUnlessHatched(span, tr("table: %1").arg(m_spanStyle.name(span))); },
            m_spanStyle.colour};
        paintSpans(painter, offsetsTableBar(), m_scale, *m_offsetsTable, tableStyle, palette());
        paintSections(painter);
        paintMoves(painter, {0, bar().top() - movesLaneHeight, bar().width(), movesLaneHeight}, m_scale, m_moves);
    }
    paintFlashes(painter);
    // On a matrix strip, faults are painted on the offsets table's bar, so that the bar above still shows what each
    // slot holds.
    const QRectF faultBar = m_offsetsTable ? offsetsTableBar() : bar();
    m_scale.forEachVisibleRange(m_faults, [&](double left, double right) {
        const double spread = std::max(0.0, (5 - (right - left)) / 2);
        paintFault(painter, QRectF(QPointF(left - spread, faultBar.top()), QPointF(right + spread, faultBar.bottom())));
    });
    // The selection is framed by dark gaps, so that it stands out against any owner's colour.
    m_scale.forEachVisibleRange(m_marked, [&](double left, double right) {
        for (const double x : {left - 4, right + 2})
            painter.fillRect(QRectF(x, bar().top(), 2, offsetsTableBar().bottom() - bar().top()), palette().base());
    });
    painter.setPen(QPen(selectionColour, 2));
    m_scale.forEachVisibleRange(m_marked, [&](double left, double right) {
        painter.drawRect(QRectF(QPointF(left - 1, bar().top() - 1), QPointF(right + 1, offsetsTableBar().bottom())));
        const QPointF tip((left + right) / 2, offsetsTableBar().bottom());
        if (right - left < 12) {
            QPainterPath pointer;
            pointer.addPolygon(QPolygonF({tip, tip + QPointF(-6, 8), tip + QPointF(6, 8)}));
            painter.fillPath(pointer, selectionColour);
        }
    });
}

void BufferStrip::paintHeat(QPainter& painter) const {
    for (int x = 0; x < width(); ++x) {
        const std::uint32_t first = elementAt(x - 0.5);
        const Span* span = m_description->spanAt(first);
        const double intensity = m_heat.intensityOf({first, std::max(elementAt(x + 0.5) - first, 1U)});
        if (span && (intensity > 0 || span->state == SpanState::Live))
            painter.fillRect(QRectF(x, bar().top(), 1, bar().height()), heatColour(intensity));
    }
}

void BufferStrip::paintFlashes(QPainter& painter) const {
    // Each pixel column shows only its latest write. Otherwise a range that is written every frame would turn solid
    // white.
    std::vector<float> strengths(static_cast<std::size_t>(width()));
    for (const Flash& flash : m_flashes) {
        const float strength = 1 - static_cast<float>(m_clock.elapsed() - flash.time) / flashMilliseconds;
        m_scale.forEachVisibleRange(flash.ranges, [&](double left, double right) {
            for (int x = std::max(0, static_cast<int>(left)); x < std::min<double>(right, width()); ++x)
                strengths[static_cast<std::size_t>(x)] = strength;
        });
    }
    for (int x = 0; const float strength : strengths) {
        if (QColor colour = palette().color(QPalette::BrightText); strength > 0) {
            colour.setAlphaF(strength / 2);
            painter.fillRect(QRectF(x, bar().top(), 1, bar().height()), colour);
            // A wider marker above the bar makes a write of one pixel visible.
            colour.setAlphaF(strength);
            if (!m_offsetsTable)
                painter.fillRect(QRectF(x - 2, bar().top() - flashLaneHeight, 5, flashLaneHeight), colour);
        }
        ++x;
    }
}

void BufferStrip::paintSections(QPainter& painter) const {
    painter.setPen(palette().color(QPalette::WindowText));
    const double y = painter.fontMetrics().height();
    for (const Segment& segment : m_segments) {
        const QRectF area = rectOf(segment.range).adjusted(1, 0, -2, 0);
        if (!segment.range.empty())
            painter.drawPolyline(
                QPolygonF({{area.left(), y + 3}, {area.left(), y}, {area.right(), y}, {area.right(), y + 3}}));
        // The first and the last title are aligned to the edges, where there is room even if their segments are small.
        painter.drawText(QRectF(1, 0, width() - 3, y),
                         Qt::TextSingleLine | (&segment == &m_segments.front() ? Qt::AlignLeft : Qt::AlignRight),
                         painter.fontMetrics().elidedText(segment.title, Qt::ElideRight, width() / 2 - 6));
    }
}

QString BufferStrip::tooltipAt(QPoint point) const {
    const bool isOnTable = m_offsetsTable && point.y() >= offsetsTableBar().top();
    const std::uint32_t element = elementAt(point.x());
    const Span* span = (isOnTable ? *m_offsetsTable : *m_description).spanAt(element);
    if (!span)
        return element < m_description->capacity() ? tr("No range draws this") : tr("Beyond the end of the buffer");
    const QString owner = span->state == SpanState::Free ? (isOnTable ? tr("No range draws this") : tr("Free"))
                          : span->state == SpanState::Reserved
                              ? (span->owner == noModel ? tr("Not drawn in this frame")
                                                        : tr("Reserved for %1").arg(m_spanStyle.name(*span)))
                          : isOnTable ? tr("The table draws %1 from here").arg(m_spanStyle.name(*span))
                                      : m_spanStyle.name(*span);
    const QString explanation = m_spanStyle.explain ? m_spanStyle.explain(element) : QString();
    return tr("%1\n%2 (%3)").arg(owner, rangeText(span->range), sizeText(m_settings, span->range.count)) +
           (explanation.isEmpty() ? "" : '\n' + explanation);
}

bool BufferStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || m_description->spans.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTooltip(tooltipAt(help->pos())), this,
                       QRect(help->pos() - QPoint(2, 2), QSize(5, 5)));
    return true;
}

void BufferStrip::wheelEvent(QWheelEvent* event) {
    m_mouse.zoomWithWheel(event->position(), event->angleDelta());
    update();
}

void BufferStrip::mousePressEvent(QMouseEvent* event) {
    m_mouse.press(event->position());
}

void BufferStrip::mouseMoveEvent(QMouseEvent* event) {
    m_mouse.move(event->position());
    update();
}

void BufferStrip::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto pressed = m_mouse.release(event->button()); pressed && event->button() == Qt::LeftButton)
        Q_EMIT clicked(elementAt(pressed->x()));
    update();
}

void BufferStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    // A double click may start a drag, but its release must not count as a second click.
    m_mouse.press(event->position());
    m_mouse.release(Qt::NoButton);
    if (event->button() == Qt::LeftButton)
        Q_EMIT doubleClicked();
}

} // namespace wadwright
