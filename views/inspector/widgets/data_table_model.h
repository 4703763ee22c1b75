#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace wadwright {

/// A read-only table model whose cells are computed when they are displayed, so long tables cost nothing extra.
class DataTableModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The role for a cell's unformatted value, which is used for sorting.
    static constexpr int valueRole = Qt::UserRole;
    using Cell = std::function<QVariant(std::size_t row)>;

    struct Column {
        QString title;
        QString tooltip;
        bool isNumber = true;
        Cell value;
        QString sampleText = "00,000"; ///< A sample text that sets the width. If it is empty, the column stretches.
    };

    /// `decoration` returns the colour swatch or icon that is shown in a row's first cell.
    DataTableModel(std::vector<Column> columns, Cell decoration, QObject* parent);

    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }
    void setColumns(std::vector<Column> columns);
    /// Call this as soon as the underlying data has changed. Views keep their scroll position.
    void refresh(std::size_t rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> m_columns;
    Cell m_decoration;
    int m_rows = 0;
    std::size_t m_rowsWithData = 0; ///< This is less than `m_rows` while views are being notified of removed rows.
};

} // namespace wadwright
