#include "views/inspector/widgets/axis_scale.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

constexpr double minVisibleCount = 4;

/// Returns the smallest step that is 1, 2 or 5 times a power of ten and is at least `minStep`.
double roundStep(double minStep) {
    const double power = std::pow(10.0, std::floor(std::log10(std::max(minStep, 1.0))));
    for (const double multiple : {1.0, 2.0, 5.0})
        if (minStep <= multiple * power)
            return multiple * power;
    return 10 * power;
}

} // namespace

void AxisScale::setExtent(double count, double pixels) {
    // When zoomed in, the visible range stays the same while the axis grows.
    const double previousVisibleCount = visibleCount();
    m_count = std::max(count, 1.0);
    m_pixels = std::max(pixels, 1.0);
    m_zoom = m_zoom > 1 ? m_count / previousVisibleCount : 1;
    clampZoomAndScroll();
}

double AxisScale::valueToPixel(double value) const {
    constexpr double overscanPixels = 4;
    return std::round(std::clamp((value - m_first) * pixelsPerUnit(), -overscanPixels, m_pixels + overscanPixels));
}

void AxisScale::scrollTo(double first) {
    m_zoom = std::clamp(m_zoom, 1.0, std::max(1.0, m_count / minVisibleCount));
    m_first = std::clamp(first, 0.0, std::max(0.0, m_count - visibleCount()));
}

void AxisScale::zoomAt(double x, double factor) {
    const double valueUnderPointer = pixelToValue(x);
    m_zoom *= factor;
    clampZoomAndScroll();
    scrollValueToPixel(valueUnderPointer, x);
}

void AxisScale::scrollValueToPixel(double value, double x) {
    scrollTo(m_first + value - pixelToValue(x));
}

void AxisScale::showAll() {
    m_zoom = 1;
    scrollTo(0);
}

void AxisScale::reveal(Range range, double minPixels) {
    const double middle = range.first + range.count / 2.0;
    const double zoomFactor = minPixels / (std::max(range.count, 1U) * pixelsPerUnit());
    if (zoomFactor > 1)
        zoomAt(0, zoomFactor);
    if (zoomFactor > 1 || range.end() <= m_first || range.first >= m_first + visibleCount())
        scrollValueToPixel(middle, m_pixels / 2);
}

void AxisScale::forEachVisibleRange(std::span<const Range> ranges,
                                    const std::function<void(double, double)>& visit) const {
    auto next = ranges.begin();
    for (double x = 0; x < m_pixels;) {
        next = std::ranges::upper_bound(next, ranges.end(), pixelToValue(x), {},
                                        [](Range range) { return static_cast<double>(range.end()); });
        if (next == ranges.end() || next->first >= m_first + visibleCount())
            return;
        const double left = std::min(valueToPixel(next->first), m_pixels - 1);
        const double right = std::max(valueToPixel(next->end()), left + 1);
        visit(left, right);
        x = std::max(right, x + 1);
        ++next;
    }
}

void AxisScale::paintTicks(QPainter& painter, const QRectF& area,
                           const std::function<QString(std::uint64_t)>& labelOf) const {
    constexpr double minTickSpacing = 72;
    constexpr double tickHeight = 4;
    constexpr double labelGap = 3;
    const auto step = static_cast<std::uint64_t>(roundStep(minTickSpacing / pixelsPerUnit()));
    for (auto value = static_cast<std::uint64_t>(m_first) / step * step; static_cast<double>(value) < m_count;
         value += step) {
        const double x = valueToPixel(static_cast<double>(value));
        const QString label = labelOf(value);
        if (x + labelGap + painter.fontMetrics().horizontalAdvance(label) > m_pixels)
            break;
        if (x < 0)
            continue;
        painter.drawLine(QLineF(area.left() + x, area.top(), area.left() + x, area.top() + tickHeight));
        painter.drawText(QRectF(area.left() + x + labelGap, area.top(), minTickSpacing, area.height()), label);
    }
}

} // namespace wadwright
