#pragma once

#include "views/inspector/widgets/data_table_model.h"

#include <QTableView>

#include <optional>

class QSortFilterProxyModel;

namespace wadwright {

/// A compact view of a DataTableModel. It selects whole rows, and can optionally sort and filter them.
class DataTableView final : public QTableView {
    Q_OBJECT

public:
    DataTableView(const QString& id, std::vector<DataTableModel::Column> columns, DataTableModel::Cell decoration = {});

    [[nodiscard]] DataTableModel& table() const { return *m_table; }
    void setColumns(std::vector<DataTableModel::Column> columns);
    /// Enables sorting and filtering, and returns the proxy model that does both.
    QSortFilterProxyModel& makeSortable();
    /// Sets the text that is displayed while there are no rows.
    void setPlaceholder(const QString& text);
    /// Highlights a row, or clears the highlight, without emitting `rowChosen`.
    void highlightRow(std::optional<std::size_t> row, bool scrolls);
    [[nodiscard]] std::size_t rowOf(const QModelIndex& index) const;
    /// Returns the first `columns` columns of the displayed rows as CSV, with unformatted numbers. Text is escaped so
    /// that a spreadsheet does not treat it as a formula.
    [[nodiscard]] QByteArray csv(int columns) const;

Q_SIGNALS:
    void rowChosen(std::size_t row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void sizeColumns();

    DataTableModel* m_table;
    QSortFilterProxyModel* m_sortProxy = nullptr;
    QString m_placeholder;
};

} // namespace wadwright
