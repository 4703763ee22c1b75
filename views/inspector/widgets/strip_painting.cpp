#include "views/inspector/widgets/strip_painting.h"

#include "views/inspector/inspector_style.h"

#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include <algorithm>

namespace wadwright {
namespace {

/// A label on the strip. If it covers several spans, `span` is marked as reserved, so that only the owner's name is
/// shown.
struct SpanLabel {
    QRectF area;
    Span span;
};

void paintLabels(QPainter& painter, std::span<const SpanLabel> labels, const SpanStyle& spanStyle) {
    constexpr double minLabelWidth = 24;
    for (const auto& [area, span] : labels) {
        const QRectF textArea = area.adjusted(4, 0, -2, 0);
        const QString name = area.width() < minLabelWidth ? QString() : spanStyle.name(span).section('\n', 0, 0);
        if (name.isEmpty() || painter.fontMetrics().horizontalAdvance(name) > textArea.width())
            continue;
        painter.setPen(spanStyle.colour(span).lightness() < 110 ? QColor(Qt::white) : QColor(12, 14, 18));
        painter.drawText(textArea, Qt::AlignVCenter | Qt::TextSingleLine, name);
    }
}

} // namespace

void paintSpans(QPainter& painter, const QRectF& bar, const AxisScale& scale, const BufferDescription& description,
                const SpanStyle& spanStyle, const QPalette& palette) {
    const auto spanAt = [&](double x) { return description.spanAt(static_cast<std::uint32_t>(scale.pixelToValue(x))); };
    // Separators are omitted when most spans are thin, because the lines before the few wide ones would look like
    // holes.
    const bool separatesItems =
        static_cast<double>(description.spans.size()) * scale.visibleCount() < description.capacity() * bar.width() / 3;
    std::vector<SpanLabel> labels;
    double x = 0;
    for (const Span* span = spanAt(0); span && x < bar.width();) {
        const QRectF area(x, bar.top(), std::max(scale.valueToPixel(span->range.end()) - x, 1.0), bar.height());
        paintSpan(painter, area, span->state, span->state == SpanState::Free ? QColor() : spanStyle.colour(*span),
                  palette);
        if (separatesItems && area.width() >= 4)
            painter.fillRect(QRectF(area.topLeft(), QSizeF(1, area.height())), palette.window());
        if (span->state == SpanState::Live) {
            if (!separatesItems && !labels.empty() && labels.back().span.owner == span->owner &&
                labels.back().area.right() == x)
                labels.back() = {labels.back().area | area,
                                 {span->range, SpanState::Reserved, span->owner, span->item}};
            else
                labels.push_back({area, *span});
        }
        x = area.right();
        // The span after a wide span always gets a pixel, however thin it is.
        const Span* following = span == &description.spans.back() ? nullptr : span + 1;
        span = area.width() > 1 || !following ? following : std::max(spanAt(x + 0.5), following);
    }
    // When the elements are wide enough, each one gets a tick mark.
    if (scale.pixelsPerUnit() >= 4)
        for (auto element = static_cast<std::uint32_t>(scale.first()); element < scale.first() + scale.visibleCount();
             ++element)
            painter.fillRect(QRectF(scale.valueToPixel(element), bar.bottom() - 3, 1, 3), palette.window());
    paintLabels(painter, labels, spanStyle);
}

void paintMoves(QPainter& painter, const QRectF& lane, const AxisScale& scale, std::span<const SlotMove> moves) {
    constexpr double minArrowSpacing = 16;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = painter.pen().color();
    for (double x = 0; x < lane.width();) {
        const auto move = std::ranges::upper_bound(moves, scale.pixelToValue(x), {},
                                                   [](SlotMove each) { return static_cast<double>(each.from.end()); });
        if (move == moves.end() || move->from.first >= scale.first() + scale.visibleCount())
            break;
        const double slot = std::max<double>(move->from.first, std::floor(scale.pixelToValue(x))) + 0.5;
        const double from = scale.valueToPixel(slot);
        const double sign = move->to < move->from.first ? -1 : 1;
        // The arrow has a minimum length, so that even a short move shows its direction.
        const double to =
            from + sign * std::max(std::abs(scale.valueToPixel(slot + move->to - move->from.first) - from), 7.0);
        QPainterPath arc({from, lane.bottom()});
        arc.cubicTo(from, lane.top(), to, lane.top(), to, lane.bottom() - 3);
        painter.strokePath(arc, QPen(colour, 1.2));
        QPainterPath head;
        head.addPolygon(
            QPolygonF({{to - 2.8, lane.bottom() - 4.5}, {to + 2.8, lane.bottom() - 4.5}, {to, lane.bottom()}}));
        painter.fillPath(head, colour);
        x = std::max(x, from) + std::max(minArrowSpacing, scale.pixelsPerUnit() / 2 + 1);
    }
    painter.restore();
}

} // namespace wadwright
