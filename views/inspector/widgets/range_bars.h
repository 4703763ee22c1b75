#pragma once

#include "core/buffer/range.h"
#include "views/inspector/widgets/data_table_view.h"

#include <QStyledItemDelegate>

namespace wadwright {

/// Paints two bars in a table's cell, which show a row's range in the vertex buffer and, below that, in the index
/// buffer.
class RangeBars final : public QStyledItemDelegate {
public:
    struct Bar {
        Range range;
        std::uint32_t capacity = 0; ///< No bar is painted if this is 0.
    };
    struct Bars {
        Bar vertices;
        Bar indices;
        QColor colour;
    };

    RangeBars(DataTableView* view, std::function<Bars(std::size_t row)> barsOf)
        : QStyledItemDelegate(view), m_view(view), m_barsOf(std::move(barsOf)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QString displayText(const QVariant& /*value*/, const QLocale& /*locale*/) const override {
        return {};
    }

private:
    DataTableView* m_view;
    std::function<Bars(std::size_t row)> m_barsOf;
};

} // namespace wadwright
