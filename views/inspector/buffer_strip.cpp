#include "views/inspector/buffer_strip.h"

#include "views/inspector/inspector_style.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace wadwright {
namespace {

constexpr qint64 flashMilliseconds = 900;
constexpr int fadeInterval = 50; // ms
constexpr double fewestElementsShown = 4;
constexpr double laneHeight = 3;
constexpr int leastBarHeight = 20;

QFont smallFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

/// 1, 2 or 5 times a power of ten, and at least `least`.
double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(std::max(least, 1.0))));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace

BufferStrip::BufferStrip(SpanText nameOf, QWidget* parent) : QWidget(parent), m_nameOf(std::move(nameOf)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_clock.start();
    m_fadeTimer.setInterval(fadeInterval);
    connect(&m_fadeTimer, &QTimer::timeout, this, &BufferStrip::fade);
}

void BufferStrip::setFrame(const BufferFrame& frame) {
    if (std::exchange(m_description, frame.description) != frame.description)
        scrollTo(m_first);
    // An upload of everything marks nothing out.
    if (frame.writes.empty() || frame.writes.front().count == m_description->capacity())
        return;
    if (!m_flashes.empty() && m_flashes.back().ranges == frame.writes)
        m_flashes.pop_back();
    m_flashes.push_back({m_clock.elapsed(), frame.writes});
    if (!m_fadeTimer.isActive())
        m_fadeTimer.start();
    update();
}

void BufferStrip::setSections(std::vector<Section> sections) {
    m_sections = std::move(sections);
    std::ranges::stable_sort(m_sections, {}, &Section::range);
    updateGeometry();
    update();
}

void BufferStrip::setMarked(Range range) {
    if (std::exchange(m_marked, range) != range)
        update();
}

void BufferStrip::fade() {
    std::erase_if(m_flashes,
                  [this](const Flash& flash) { return m_clock.elapsed() - flash.time >= flashMilliseconds; });
    if (m_flashes.empty())
        m_fadeTimer.stop();
    update();
}

QSize BufferStrip::sizeHint() const {
    return {200, height() - static_cast<int>(bar().height()) + leastBarHeight};
}

QRectF BufferStrip::bar() const {
    const double top = laneHeight + (m_sections.empty() ? 0 : fontMetrics().height() + 5);
    return {0, top, static_cast<double>(width()), height() - top - QFontMetrics(smallFont(font())).height()};
}

double BufferStrip::shown() const {
    return std::max(m_description->capacity(), 1U) / m_zoom;
}

double BufferStrip::elementAt(double x) const {
    return m_first + x / width() * shown();
}

const Span* BufferStrip::spanAt(double x) const {
    return m_description->spanAt(static_cast<std::uint32_t>(std::max(elementAt(x), 0.0)));
}

QRectF BufferStrip::rectOf(Range range) const {
    const auto xOf = [this](double element) {
        return std::round(std::clamp((element - m_first) / shown() * width(), -4.0, width() + 4.0));
    };
    const double left = xOf(range.first);
    return {left, bar().top(), std::max(xOf(range.end()) - left, 1.0), bar().height()};
}

void BufferStrip::scrollTo(double first) {
    m_zoom = std::clamp(m_zoom, 1.0, std::max(1.0, m_description->capacity() / fewestElementsShown));
    m_first = std::clamp(first, 0.0, std::max(0.0, m_description->capacity() - shown()));
    update();
}

void BufferStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(bar(), palette().base());
    if (m_description->spans.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(bar(), Qt::AlignCenter, tr("Empty"));
        return;
    }
    paintSections(painter);
    painter.setFont(smallFont(font()));
    paintSpans(painter);
    paintFlashes(painter);
    paintAxis(painter);
    if (!m_marked.empty()) {
        painter.setPen(QPen(markColour, 2));
        painter.drawRect(rectOf(m_marked).adjusted(0, -1, 0, 0));
    }
}

void BufferStrip::paintSpans(QPainter& painter) const {
    // Where most spans are thin, lines before the few wide ones would look like holes.
    const bool separatesItems = static_cast<double>(m_description->spans.size()) / m_zoom < width() / 3.0;
    std::vector<Label> labels;
    for (double x = 0; x < width();) {
        const Span* span = spanAt(x + 0.5);
        if (!span)
            break;
        const QRectF area(x, bar().top(), std::max(rectOf(span->range).right() - x, 1.0), bar().height());
        paintSpan(painter, area, span->state, ownerColour(span->owner), palette());
        if (separatesItems && area.width() >= 4)
            painter.fillRect(QRectF(area.topLeft(), QSizeF(1, area.height())), palette().window());
        if (span->state == SpanState::Live) {
            if (!separatesItems && !labels.empty() && labels.back().span.owner == span->owner &&
                labels.back().area.right() == x)
                labels.back() = {labels.back().area | area, {.state = SpanState::Reserved, .owner = span->owner}};
            else
                labels.push_back({area, *span});
        }
        x = area.right();
    }

    // When single elements are wide enough, each gets a notch.
    if (const double pixelsEach = width() / shown(); pixelsEach >= 4)
        for (auto element = static_cast<std::uint32_t>(m_first); element < m_first + shown(); ++element)
            painter.fillRect(QRectF(rectOf({element, 1}).left(), bar().bottom() - 4, 1, 4), palette().window());
    paintLabels(painter, labels);
}

void BufferStrip::paintLabels(QPainter& painter, std::span<const Label> labels) const {
    constexpr double narrowest = 30;
    painter.setPen(QColor(12, 14, 18));
    for (const auto& [area, span] : labels) {
        const QRectF room = area.adjusted(4, 0, -2, 0);
        const QString name = area.width() < narrowest ? QString() : m_nameOf(span).section('\n', 0, 0);
        if (painter.fontMetrics().horizontalAdvance(name) <= room.width())
            painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, name);
    }
}

void BufferStrip::paintFlashes(QPainter& painter) const {
    // Each column takes its latest write alone, or a range that is written every frame would turn plain white.
    std::vector<float> strengths(static_cast<std::size_t>(width()));
    for (const Flash& flash : m_flashes) {
        const float strength = 1 - static_cast<float>(m_clock.elapsed() - flash.time) / flashMilliseconds;
        for (const Range range : flash.ranges) {
            const QRect area = rectOf(range).toRect() & rect();
            std::fill_n(strengths.begin() + area.left(), area.width(), strength);
        }
    }
    for (int x = 0; const float strength : strengths) {
        if (QColor colour = writeColour; strength > 0) {
            colour.setAlphaF(strength / 2);
            painter.fillRect(QRectF(x, bar().top(), 1, bar().height()), colour);
            // A wider tab above, so that a write of one pixel is noticed.
            colour.setAlphaF(strength);
            painter.fillRect(QRectF(x - 2, bar().top() - laneHeight, 5, laneHeight), colour);
        }
        ++x;
    }
}

void BufferStrip::paintAxis(QPainter& painter) const {
    constexpr double pixelsBetweenLabels = 72;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const auto step = static_cast<std::uint64_t>(roundStep(shown() * pixelsBetweenLabels / width()));
    for (auto element = static_cast<std::uint64_t>(m_first) / step * step; element < m_description->capacity();
         element += step) {
        const double x = rectOf({static_cast<std::uint32_t>(element), 1}).left();
        const QString label = countText(element);
        if (x + 3 + painter.fontMetrics().horizontalAdvance(label) > width())
            break;
        if (x < 0)
            continue;
        painter.drawLine(QLineF(x, bar().bottom(), x, bar().bottom() + 4));
        painter.drawText(QRectF(x + 3, bar().bottom(), pixelsBetweenLabels, height() - bar().bottom()), label);
    }
}

void BufferStrip::paintSections(QPainter& painter) const {
    painter.setPen(palette().color(QPalette::WindowText));
    const double y = bar().top() - laneHeight - 2;
    const double textHeight = fontMetrics().height();
    for (const Section& section : m_sections) {
        const QRectF area = rectOf(section.range).adjusted(1, 0, -2, 0);
        if (!section.range.empty())
            painter.drawPolyline(
                QPolygonF({{area.left(), y + 3}, {area.left(), y}, {area.right(), y}, {area.right(), y + 3}}));
        // The first and the last title stand at the edges, where there is room however small their sections are.
        painter.drawText(QRectF(1, 0, width() - 3, textHeight),
                         Qt::TextSingleLine | (&section == &m_sections.front() ? Qt::AlignLeft : Qt::AlignRight),
                         fontMetrics().elidedText(section.title, Qt::ElideRight, width() / 2 - 6));
    }
}

bool BufferStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const Span* span = spanAt(help->pos().x() + 0.5)) {
        const QString owner = span->state == SpanState::Free       ? tr("Free")
                              : span->state == SpanState::Reserved ? tr("Reserved for %1").arg(m_nameOf(*span))
                                                                   : m_nameOf(*span);
        const QString where = tr("%1 (%2)").arg(
            rangeText(span->range), bytesText(std::uint64_t{span->range.count} * m_description->elementBytes));
        QToolTip::showText(help->globalPos(), plainTooltip(owner + '\n' + where), this, rectOf(span->range).toRect());
    }
    return true;
}

void BufferStrip::wheelEvent(QWheelEvent* event) {
    const double x = event->position().x();
    const double fixed = elementAt(x);
    m_zoom *= std::pow(1.5, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
    scrollTo(m_first);
    scrollTo(m_first + fixed - elementAt(x));
}

void BufferStrip::mousePressEvent(QMouseEvent* event) {
    m_grabbed = elementAt(event->position().x());
}

void BufferStrip::mouseMoveEvent(QMouseEvent* event) {
    scrollTo(m_first + m_grabbed - elementAt(event->position().x()));
}

void BufferStrip::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    m_zoom = 1;
    scrollTo(0);
}

} // namespace wadwright
