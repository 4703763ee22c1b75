#pragma once

#include "core/buffer/range.h"

#include <QString>

#include <functional>
#include <span>

class QPainter;
class QRectF;

namespace wadwright {

/// A zoomable axis of whole numbers, laid over a width in pixels.
class AxisScale {
public:
    /// Of `count` numbers from 0.
    void setExtent(double count, double pixels);

    [[nodiscard]] double first() const { return m_first; }
    [[nodiscard]] double shown() const { return m_count / m_zoom; }
    [[nodiscard]] double pixelsEach() const { return m_pixels / shown(); }
    [[nodiscard]] double at(double x) const { return m_first + x / pixelsEach(); }
    /// Rounded, and never far outside the width.
    [[nodiscard]] double xOf(double number) const;

    void zoomAt(double x, double factor);
    /// Puts `number` at `x`.
    void drag(double number, double x);
    void showAll();
    /// Scrolls if it must, and zooms in until the range is `leastPixels` wide.
    void reveal(Range range, double leastPixels = 0);

    /// Visits the visible ones of ranges that are in order and apart, as pixel columns from `left` to `right`. Of many
    /// that share a column it visits one, so the cost depends on the pixels and not on the ranges.
    void forEachColumn(std::span<const Range> ranges,
                       const std::function<void(double left, double right)>& visit) const;
    /// Round numbers with ticks, along the top of `area`.
    void paintTicks(QPainter& painter, const QRectF& area, const std::function<QString(std::uint64_t)>& labelOf) const;

private:
    void scrollTo(double first);

    double m_count = 1;
    double m_pixels = 1;
    double m_zoom = 1;
    double m_first = 0;
};

} // namespace wadwright
