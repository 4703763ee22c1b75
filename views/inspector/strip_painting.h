#pragma once

#include "core/trace/comparison.h"
#include "views/inspector/axis_scale.h"

#include <QColor>
#include <QRectF>

class QPalette;

namespace wadwright {

// The parts of a buffer strip. Each costs by the strip's pixels, however many ranges it is given.

struct SpanLook {
    /// What a span that is not free belongs to; its first line is the label.
    std::function<QString(const Span&)> name;
    std::function<QColor(const Span&)> colour;
};

void paintSpans(QPainter& painter, const QRectF& bar, const AxisScale& scale, const BufferDescription& description,
                const SpanLook& look, const QPalette& palette);

/// Arcs over the bottom edge of `lane`, from where matrices were to where they are.
void paintMoves(QPainter& painter, const QRectF& lane, const AxisScale& scale, std::span<const SlotMove> moves);

} // namespace wadwright
