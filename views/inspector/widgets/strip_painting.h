#pragma once

#include "core/trace/history/snapshot_comparison.h"
#include "views/inspector/widgets/axis_scale.h"

#include <QColor>
#include <QRectF>

class QPalette;

namespace wadwright {

// Paints the parts of a buffer strip, which is a horizontal bar that shows how a buffer is divided up. The cost depends
// on the strip's width in pixels, not on the number of ranges.

struct SpanStyle {
    /// Returns the name of the owner of a live or reserved span. The first line is used as the label.
    std::function<QString(const Span&)> name;
    std::function<QColor(const Span&)> colour;
    /// This may be empty. It returns a further line for an element's tooltip, such as who freed the element.
    std::function<QString(std::uint32_t element)> explain;
};

void paintSpans(QPainter& painter, const QRectF& bar, const AxisScale& scale, const BufferDescription& description,
                const SpanStyle& spanStyle, const QPalette& palette);

/// Paints curved arrows along the bottom edge of `lane`, from the old slots of matrices to their new slots.
void paintMoves(QPainter& painter, const QRectF& lane, const AxisScale& scale, std::span<const SlotMove> moves);

} // namespace wadwright
