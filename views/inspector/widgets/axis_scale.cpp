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
    return power * (minStep <= power ? 1 : minStep <= 2 * power ? 2 : minStep <= 5 * power ? 5 : 10);
}

} // namespace

void AxisScale::setExtent(double count, double pixels) {
    // When zoomed in, the visible range stays the same while the axis grows.
    const double previousCount = visibleCount();
    m_count = std::max(count, 1.0);
    m_pixels = std::max(pixels, 1.0);
    m_zoom = m_zoom > 1 ? m_count / previousCount : 1;
    scrollTo(m_first);
}

double AxisScale::xOf(double number) const {
    return std::round(std::clamp((number - m_first) * pixelsPerUnit(), -4.0, m_pixels + 4));
}

void AxisScale::scrollTo(double first) {
    m_zoom = std::clamp(m_zoom, 1.0, std::max(1.0, m_count / minVisibleCount));
    m_first = std::clamp(first, 0.0, std::max(0.0, m_count - visibleCount()));
}

void AxisScale::zoomAt(double x, double factor) {
    const double fixed = at(x);
    m_zoom *= factor;
    scrollTo(m_first);
    drag(fixed, x);
}

void AxisScale::drag(double number, double x) {
    scrollTo(m_first + number - at(x));
}

void AxisScale::showAll() {
    m_zoom = 1;
    scrollTo(0);
}

void AxisScale::reveal(Range range, double minPixels) {
    const double middle = range.first + range.count / 2.0;
    const double wanted = minPixels / (std::max(range.count, 1U) * pixelsPerUnit());
    if (wanted > 1)
        zoomAt(0, wanted);
    if (wanted > 1 || range.end() <= m_first || range.first >= m_first + visibleCount())
        drag(middle, m_pixels / 2);
}

void AxisScale::forEachColumn(std::span<const Range> ranges, const std::function<void(double, double)>& visit) const {
    auto next = ranges.begin();
    for (double x = 0; x < m_pixels;) {
        next = std::ranges::upper_bound(next, ranges.end(), at(x), {},
                                        [](Range range) { return static_cast<double>(range.end()); });
        if (next == ranges.end() || next->first >= m_first + visibleCount())
            return;
        const double left = std::min(xOf(next->first), m_pixels - 1);
        const double right = std::max(xOf(next->end()), left + 1);
        visit(left, right);
        x = std::max(right, x + 1);
        ++next;
    }
}

void AxisScale::paintTicks(QPainter& painter, const QRectF& area,
                           const std::function<QString(std::uint64_t)>& labelOf) const {
    constexpr double pixelsBetween = 72;
    const auto step = static_cast<std::uint64_t>(roundStep(pixelsBetween / pixelsPerUnit()));
    for (auto number = static_cast<std::uint64_t>(m_first) / step * step; static_cast<double>(number) < m_count;
         number += step) {
        const double x = xOf(static_cast<double>(number));
        const QString label = labelOf(number);
        if (x + 3 + painter.fontMetrics().horizontalAdvance(label) > m_pixels)
            break;
        if (x < 0)
            continue;
        painter.drawLine(QLineF(area.left() + x, area.top(), area.left() + x, area.top() + 4));
        painter.drawText(QRectF(area.left() + x + 3, area.top(), pixelsBetween, area.height()), label);
    }
}

} // namespace wadwright
