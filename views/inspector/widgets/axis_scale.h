#pragma once

#include "core/buffer/range.h"

#include <QString>

#include <functional>
#include <span>

class QPainter;
class QRectF;

namespace wadwright {

/// Maps a zoomable axis of integers, such as buffer offsets or frame indices, to a width in pixels.
class AxisScale {
public:
    /// Makes the axis cover `count` values, starting at 0, over a width of `pixels`.
    void setExtent(double count, double pixels);

    [[nodiscard]] double first() const { return m_first; }
    [[nodiscard]] double visibleCount() const { return m_count / m_zoom; }
    [[nodiscard]] double pixelsPerUnit() const { return m_pixels / visibleCount(); }
    [[nodiscard]] double pixelToValue(double x) const { return m_first + x / pixelsPerUnit(); }
    /// Returns the pixel position of a value. It is rounded, and clamped to a few pixels outside the width.
    [[nodiscard]] double valueToPixel(double value) const;

    void zoomAt(double x, double factor);
    /// Scrolls so that `value` is at pixel `x`.
    void scrollValueToPixel(double value, double x);
    void showAll();
    /// Scrolls the range into view if necessary, and zooms in until it is at least `minPixels` wide.
    void reveal(Range range, double minPixels = 0);

    /// Calls `visit` with the left and right pixel columns of each visible range. The ranges must be sorted and must
    /// not overlap. If several ranges fall into one column, only one is visited, so the cost depends on the width in
    /// pixels and not on the number of ranges.
    void forEachVisibleRange(std::span<const Range> ranges,
                             const std::function<void(double left, double right)>& visit) const;
    /// Paints ticks and labels at round values along the top of `area`.
    void paintTicks(QPainter& painter, const QRectF& area, const std::function<QString(std::uint64_t)>& labelOf) const;

private:
    /// Sets the first visible value, and clamps both it and the zoom to the axis.
    void scrollTo(double first);
    void clampZoomAndScroll() { scrollTo(m_first); }

    double m_count = 1;
    double m_pixels = 1;
    double m_zoom = 1;
    double m_first = 0; ///< The value at the left edge.
};

} // namespace wadwright
