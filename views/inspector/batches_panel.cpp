#include "views/inspector/batches_panel.h"

#include "views/inspector/inspector_style.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace wadwright {
namespace {

constexpr int rangeColumn = 7;

/// Draws where a batch lies in the vertex buffer, and under that in the index buffer.
class RangeBars final : public QStyledItemDelegate {
public:
    RangeBars(const Frame& frame, QSortFilterProxyModel* rows)
        : QStyledItemDelegate(rows), m_frame(frame), m_rows(rows) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const Batch& batch = m_frame.batches->rows[static_cast<std::size_t>(m_rows->mapToSource(index).row())].batch;
        const auto bar = [&](Range range, const BufferFrame& buffer, double top) {
            const QRectF track(option.rect.left() + 6, top, option.rect.width() - 12, 4);
            const double scale = (track.width() - 2) / buffer.description->capacity();
            painter->fillRect(track, option.palette.mid());
            painter->fillRect(QRectF(track.left() + range.first * scale, top, 2 + range.count * scale, 4),
                              ownerColour(batch.id));
        };
        bar(batch.vertices.shifted(batch.baseVertex), m_frame.vertices, option.rect.center().y() - 4);
        bar(batch.indices, m_frame.indices, option.rect.center().y() + 2);
    }

    [[nodiscard]] QString displayText(const QVariant& /*value*/, const QLocale& /*locale*/) const override {
        return {};
    }

private:
    const Frame& m_frame;
    QSortFilterProxyModel* m_rows;
};

} // namespace

BatchesPanel::BatchesPanel(QWidget* parent)
    : FramePanel(parent), m_table(new FigureTable(
                              columns(), [this](std::size_t row) { return batchIn(row).id; }, this)),
      m_summary(new QLabel) {
    auto* rows = new QSortFilterProxyModel(this);
    rows->setSourceModel(m_table);
    rows->setSortRole(FigureTable::valueRole);
    rows->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view = makeFigureView(rows);
    m_view->setObjectName("batches.table");
    m_view->setItemDelegateForColumn(rangeColumn, new RangeBars(frame(), rows));
    m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    m_view->horizontalHeader()->resizeSection(0, fontMetrics().horizontalAdvance("masked:MMMMMMMM") + 16);
    m_view->horizontalHeader()->resizeSection(rangeColumn, 64);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->horizontalHeader()->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    const auto announce = [this, rows] {
        const QModelIndexList selected = m_view->selectionModel()->selectedRows();
        const auto idOf = [&](const QModelIndex& index) {
            return batchIn(static_cast<std::size_t>(rows->mapToSource(index).row())).id;
        };
        Q_EMIT batchSelected(selected.isEmpty() ? std::nullopt : std::optional(idOf(selected.front())));
    };
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, announce);
    connect(rows, &QAbstractItemModel::modelReset, this, [this] { Q_EMIT batchSelected(std::nullopt); });

    auto* filter = new QLineEdit;
    filter->setObjectName("batches.filter");
    filter->setPlaceholderText(tr("Filter by material"));
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(200);
    connect(filter, &QLineEdit::textChanged, rows, &QSortFilterProxyModel::setFilterFixedString);
    m_summary->setObjectName("batches.summary");

    auto* header = new QHBoxLayout;
    header->addWidget(m_summary, 1);
    header->addWidget(filter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 4);
    layout->addLayout(header);
    layout->addWidget(m_view);
}

std::vector<FigureTable::Column> BatchesPanel::columns() const {
    return {
        {tr("Material"), tr("The texture, or the texture page, that the draw binds"), false,
         [this](std::size_t row) { return QString::fromStdString(frame().batches->rows[row].material); }},
        {tr("Sector"), tr("If all its surfaces belong to one"), true,
         [this](std::size_t row) { return batchIn(row).sector ? QVariant(*batchIn(row).sector) : QVariant(); }},
        {tr("Base vertex"), tr("Added to each of its indices"), true,
         [this](std::size_t row) { return batchIn(row).baseVertex; }},
        {tr("Min index"), tr("Its lowest index"), true,
         [this](std::size_t row) { return batchIn(row).vertices.first; }},
        {tr("Vertices"), tr("From its lowest index to its highest"), true,
         [this](std::size_t row) { return batchIn(row).vertices.count; }},
        {tr("First index"), tr("Where it starts in the index buffer"), true,
         [this](std::size_t row) { return batchIn(row).indices.first; }},
        {tr("Indices"), tr("Three a triangle"), true, [this](std::size_t row) { return batchIn(row).indices.count; }},
        {tr("Ranges"), tr("Its place in the vertex buffer (above) and in the index buffer (below)"), true,
         [this](std::size_t row) { return batchIn(row).baseVertex; }},
    };
}

void BatchesPanel::showChanges(const Frame& before) {
    if (frame().batches == before.batches)
        return;
    const BatchTable& table = *frame().batches;
    m_table->refresh(table.rows.size());
    m_summary->setText(
        tr("Strategy %1 · %2 · %3 triangles")
            .arg(QString::fromStdString(table.strategy),
                 table.rows.size() == 1 ? tr("1 batch") : tr("%1 batches").arg(countText(table.rows.size())),
                 countText(table.triangles())));
}

} // namespace wadwright
