#pragma once

#include <QAbstractTableModel>

#include <functional>

class QTableView;

namespace wadwright {

/// A read-only table whose cells are worked out when they are shown, so that its length costs nothing.
class FigureTable final : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A cell's plain value, to sort by.
    static constexpr int valueRole = Qt::UserRole;

    struct Column {
        QString title;
        QString tooltip;
        bool isNumber = true;
        std::function<QVariant(std::size_t row)> value;
    };

    /// `ownerOf` gives the batch or model whose colour stands before a row's first cell.
    FigureTable(std::vector<Column> columns, std::function<std::uint32_t(std::size_t row)> ownerOf, QObject* parent);

    /// Call it as soon as the data behind the columns has changed. The selection survives if the count does.
    void refresh(std::size_t rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> m_columns;
    std::function<std::uint32_t(std::size_t)> m_ownerOf;
    int m_rows = 0;
};

/// A dense view of whole rows, whose first column takes the spare width.
[[nodiscard]] QTableView* makeFigureView(QAbstractItemModel* model);

} // namespace wadwright
