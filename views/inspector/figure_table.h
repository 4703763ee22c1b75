#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace wadwright {

/// A read-only table whose cells are worked out when they are shown, so that its length costs nothing.
class FigureTable final : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A cell's plain value, to sort by.
    static constexpr int valueRole = Qt::UserRole;
    using Cell = std::function<QVariant(std::size_t row)>;

    struct Column {
        QString title;
        QString tooltip;
        bool isNumber = true;
        Cell value;
        QString widest = "00,000"; ///< Sets its width. Empty for the column that takes the spare width.
    };

    /// `decoration` gives the colour or the picture before a row's first cell.
    FigureTable(std::vector<Column> columns, Cell decoration, QObject* parent);

    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }
    void setColumns(std::vector<Column> columns);
    /// Call it as soon as the data behind the columns has changed. Views keep their place.
    void refresh(std::size_t rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> m_columns;
    Cell m_decoration;
    int m_rows = 0;
    std::size_t m_rowsWithData = 0; ///< Fewer than `m_rows` while views are told that rows go.
};

} // namespace wadwright
