#include "views/inspector/widgets/range_bars.h"

#include <QPainter>

namespace wadwright {

void RangeBars::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const Bars bars = m_barsOf(m_view->rowOf(index));
    for (const auto& [bar, top] : {std::pair(bars.vertices, option.rect.center().y() - 4),
                                   std::pair(bars.indices, option.rect.center().y() + 2)}) {
        if (bar.capacity == 0)
            continue;
        const Range range = clipped(bar.range, bar.capacity);
        const QRectF track(option.rect.left() + 6, top, option.rect.width() - 12, 4);
        const double scale = (track.width() - 2) / bar.capacity;
        painter->fillRect(track, option.palette.mid());
        painter->fillRect(QRectF(track.left() + range.first * scale, top, 2 + range.count * scale, 4), bars.colour);
    }
}

} // namespace wadwright
