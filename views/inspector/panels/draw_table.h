#pragma once

#include "core/inspect/selection_marks.h"
#include "views/inspector/widgets/data_table_view.h"

namespace wadwright {

/// A table of a frame's draw calls, which can be sorted to find the expensive ones.
class DrawTable final : public QObject {
    Q_OBJECT

public:
    /// `frame` must outlive this object. The caller must give `view()` a parent.
    DrawTable(const Frame& frame, QObject* parent);

    [[nodiscard]] DataTableView* view() const { return m_view; }
    [[nodiscard]] QSortFilterProxyModel& sortedRows() const { return *m_sortedRows; }
    /// Lists the frame's draws again.
    void refresh();
    void highlight(const SharedSelection& selection, const SelectionMarks& marks, bool scrolls);
    /// Returns the number of draws and of triangles, and the draws' GPU time if that is known.
    [[nodiscard]] QString totals() const;
    [[nodiscard]] QByteArray csv() const;

Q_SIGNALS:
    void chosen(const SharedSelection& selection);

private:
    [[nodiscard]] std::vector<DataTableModel::Column> columns() const;
    [[nodiscard]] QVariant rangeCell(const std::optional<ElementRange>& range) const;
    [[nodiscard]] QColor colourOf(std::size_t row) const;

    const Frame& m_frame;
    std::vector<DrawRow> m_rows;
    DataTableView* m_view;
    QSortFilterProxyModel* m_sortedRows;
};

} // namespace wadwright
