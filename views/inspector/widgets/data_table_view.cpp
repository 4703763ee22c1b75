#include "views/inspector/widgets/data_table_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace wadwright {
namespace {

/// Indents left-aligned text, so that it does not touch a right-aligned number in the previous column.
class IndentedTextDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() > 0 && option->displayAlignment.testFlag(Qt::AlignLeft) &&
            !option->features.testFlag(QStyleOptionViewItem::WrapText))
            option->text.prepend("  ");
    }
};

class IndentedHeader final : public QHeaderView {
public:
    explicit IndentedHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) { setSectionsClickable(true); }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override {
        QHeaderView::initStyleOptionForIndex(option, section);
        if (section > 0 && option->textAlignment.testFlag(Qt::AlignLeft))
            option->text.prepend("  ");
    }
};

QString csvCell(const QVariant& value) {
    QString text = value.toString();
    if (value.typeId() != QMetaType::QString)
        return text;
    if (!text.isEmpty() && QString("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

DataTableView::DataTableView(const QString& id, std::vector<DataTableModel::Column> columns,
                             DataTableModel::Cell decoration)
    : m_table(new DataTableModel(std::move(columns), std::move(decoration), this)) {
    setObjectName(id);
    setHorizontalHeader(new IndentedHeader(this));
    QTableView::setModel(m_table);
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new IndentedTextDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setIconSize({10, 10});
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(3 * fontMetrics().height());
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 5);
    sizeColumns();
}

void DataTableView::setColumns(std::vector<DataTableModel::Column> columns) {
    m_table->setColumns(std::move(columns));
    sizeColumns();
}

void DataTableView::sizeColumns() {
    horizontalHeader()->setStretchLastSection(
        std::ranges::none_of(m_table->columns(), &QString::isEmpty, &DataTableModel::Column::sampleText));
    for (int section = 0; const DataTableModel::Column& column : m_table->columns()) {
        horizontalHeader()->setSectionResizeMode(section, column.sampleText.isEmpty() ? QHeaderView::Stretch
                                                                                      : QHeaderView::Interactive);
        horizontalHeader()->resizeSection(section++, std::max(fontMetrics().horizontalAdvance(column.title),
                                                              fontMetrics().horizontalAdvance(column.sampleText)) +
                                                         (m_sortProxy ? 22 : 16));
    }
}

QSortFilterProxyModel& DataTableView::makeSortable() {
    m_sortProxy = new QSortFilterProxyModel(this);
    m_sortProxy->setSourceModel(m_table);
    m_sortProxy->setSortRole(DataTableModel::valueRole);
    m_sortProxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(m_sortProxy);
    sizeColumns();
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    return *m_sortProxy;
}

void DataTableView::setPlaceholder(const QString& text) {
    if (std::exchange(m_placeholder, text) != text)
        viewport()->update();
}

std::size_t DataTableView::rowOf(const QModelIndex& index) const {
    return static_cast<std::size_t>((m_sortProxy ? m_sortProxy->mapToSource(index) : index).row());
}

void DataTableView::highlightRow(std::optional<std::size_t> row, bool scrolls) {
    QModelIndex index = row ? m_table->index(static_cast<int>(*row), 0) : QModelIndex();
    if (m_sortProxy)
        index = m_sortProxy->mapFromSource(index);
    if (!index.isValid()) {
        clearSelection();
    } else if (scrolls || !selectionModel()->isSelected(index)) {
        setAutoScroll(false);
        setCurrentIndex(index);
        setAutoScroll(true);
    }
    if (index.isValid() && scrolls) {
        // The scroll bar's range may not include newly added rows yet.
        updateGeometries();
        scrollTo(index);
    }
}

QByteArray DataTableView::csv(int columns) const {
    QString text;
    for (int row = -1; row < model()->rowCount(); ++row)
        for (int column = 0; column < columns; ++column)
            text += csvCell(row < 0 ? model()->headerData(column, Qt::Horizontal)
                                    : model()->index(row, column).data(DataTableModel::valueRole)) +
                    (column + 1 < columns ? "," : "\r\n");
    return text.toUtf8();
}

void DataTableView::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    if (const QModelIndex index = indexAt(event->pos()); index.isValid())
        Q_EMIT rowChosen(rowOf(index));
}

void DataTableView::keyPressEvent(QKeyEvent* event) {
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex().row() != before)
        Q_EMIT rowChosen(rowOf(currentIndex()));
}

void DataTableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace wadwright
