#include "views/inspector/widgets/data_table_model.h"

#include "views/panels/text_formatting.h"

#include <algorithm>

namespace wadwright {
namespace {

QVariant alignmentOf(const DataTableModel::Column& column) {
    return QVariant::fromValue(Qt::AlignVCenter | (column.isNumber ? Qt::AlignRight : Qt::AlignLeft));
}

QString textOf(const QVariant& value) {
    if (!value.isValid())
        return "–";
    return value.typeId() == QMetaType::QString ? value.toString() : countText(value.toULongLong());
}

} // namespace

DataTableModel::DataTableModel(std::vector<Column> columns, Cell decoration, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns)), m_decoration(std::move(decoration)) {}

void DataTableModel::setColumns(std::vector<Column> columns) {
    beginResetModel();
    m_columns = std::move(columns);
    m_rows = 0;
    m_rowsWithData = 0;
    endResetModel();
}

void DataTableModel::refresh(std::size_t rows) {
    // QHeaderView stores a record for each row, so a view can handle only a few million rows.
    constexpr std::size_t maxRows = 1U << 22U;
    m_rowsWithData = std::min(rows, maxRows);
    const auto count = static_cast<int>(m_rowsWithData);
    if (count < m_rows) {
        beginRemoveRows({}, count, m_rows - 1);
        m_rows = count;
        endRemoveRows();
    }
    if (m_rows > 0)
        Q_EMIT dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    if (count > m_rows) {
        beginInsertRows({}, m_rows, count - 1);
        m_rows = count;
        endInsertRows();
    }
}

int DataTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int DataTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant DataTableModel::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    if (row >= m_rowsWithData)
        return {};
    const Column& column = m_columns[static_cast<std::size_t>(index.column())];
    switch (role) {
    case valueRole: return column.value(row);
    case Qt::DisplayRole: return textOf(column.value(row));
    case Qt::ToolTipRole: return column.isNumber ? QVariant() : plainTooltip(textOf(column.value(row)));
    case Qt::DecorationRole: return index.column() == 0 && m_decoration ? m_decoration(row) : QVariant();
    case Qt::TextAlignmentRole: return alignmentOf(column);
    default: return {};
    }
}

QVariant DataTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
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

} // namespace wadwright
