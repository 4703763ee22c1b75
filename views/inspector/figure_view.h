#pragma once

#include "views/inspector/figure_table.h"

#include <QTableView>

#include <optional>

class QSortFilterProxyModel;

namespace wadwright {

/// A dense view of a FigureTable's whole rows, which it may sort and filter.
class FigureView final : public QTableView {
    Q_OBJECT

public:
    FigureView(const QString& id, std::vector<FigureTable::Column> columns, FigureTable::Cell decoration = {});

    [[nodiscard]] FigureTable& table() const { return *m_table; }
    void setColumns(std::vector<FigureTable::Column> columns);
    /// From now on, through the model that it returns.
    QSortFilterProxyModel& makeSortable();
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// Highlights a row of the table, or none, without saying that it was chosen.
    void markRow(std::optional<std::size_t> row, bool scrolls);
    [[nodiscard]] std::size_t rowOf(const QModelIndex& index) const;
    /// The first columns of the rows on show, with plain numbers. No text in it is a formula to a spreadsheet.
    [[nodiscard]] QByteArray csv(int columns) const;

Q_SIGNALS:
    void rowChosen(std::size_t row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void sizeColumns();

    FigureTable* m_table;
    QSortFilterProxyModel* m_sorted = nullptr;
    QString m_placeholder;
};

} // namespace wadwright
