#include "views/inspector/figure_table.h"

#include "views/inspector/inspector_style.h"

#include <QHeaderView>
#include <QTableView>

#include <utility>

namespace wadwright {
namespace {

QVariant alignmentOf(const FigureTable::Column& column) {
    return QVariant::fromValue(Qt::AlignVCenter | (column.isNumber ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

FigureTable::FigureTable(std::vector<Column> columns, std::function<std::uint32_t(std::size_t)> ownerOf,
                         QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns)), m_ownerOf(std::move(ownerOf)) {}

void FigureTable::refresh(std::size_t rows) {
    if (std::cmp_not_equal(rows, m_rows)) {
        beginResetModel();
        m_rows = static_cast<int>(rows);
        endResetModel();
    } else if (rows > 0) {
        Q_EMIT dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    }
}

int FigureTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int FigureTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant FigureTable::data(const QModelIndex& index, int role) const {
    const Column& column = m_columns[static_cast<std::size_t>(index.column())];
    const auto row = static_cast<std::size_t>(index.row());
    switch (role) {
    case valueRole: return column.value(row);
    case Qt::DisplayRole: {
        const QVariant value = column.value(row);
        return !value.isValid() ? QString("–") : column.isNumber ? countText(value.toULongLong()) : value.toString();
    }
    case Qt::DecorationRole: return index.column() == 0 ? ownerColour(m_ownerOf(row)) : QVariant();
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

QVariant FigureTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    const Column& column = m_columns[static_cast<std::size_t>(section)];
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::ToolTipRole: return column.tooltip;
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

QTableView* makeFigureView(QAbstractItemModel* model) {
    auto* view = new QTableView;
    view->setModel(model);
    view->setFrameShape(QFrame::NoFrame);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setAlternatingRowColors(true);
    view->setTabKeyNavigation(false);
    view->setIconSize({10, 10});
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(0);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 4);
    QHeaderView* header = view->horizontalHeader();
    header->setHighlightSections(false);
    const QFontMetrics metrics = header->fontMetrics();
    for (int column = 1; column < model->columnCount(); ++column)
        header->resizeSection(column,
                              std::max(metrics.horizontalAdvance(model->headerData(column, Qt::Horizontal).toString()),
                                       metrics.horizontalAdvance("00,000")) +
                                  22);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    return view;
}

} // namespace wadwright
