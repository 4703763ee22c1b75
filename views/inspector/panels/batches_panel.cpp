#include "views/inspector/panels/batches_panel.h"

#include "core/batch/strategy_cost.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSlider>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace wadwright {
namespace {

constexpr int rangeColumn = 7;

/// Paints two bars that show a batch's range in the vertex buffer and, below that, in the index buffer.
class RangeBars final : public QStyledItemDelegate {
public:
    RangeBars(const Frame& frame, DataTableView* rows) : QStyledItemDelegate(rows), m_frame(frame), m_rows(rows) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const Batch& batch = m_frame.batches->rows[m_rows->rowOf(index)].batch;
        const auto bar = [&](Range range, const BufferState& buffer, double top) {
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
    DataTableView* m_rows;
};

} // namespace

BatchesPanel::BatchesPanel(std::function<QImage(const Batch&)> thumbnailOf, QWidget* parent)
    : FramePanel(parent), m_view(new DataTableView("batches.table", columns(),
                                                   [this, thumbnailOf = std::move(thumbnailOf)](std::size_t row) {
                                                       return thumbnailOf(batchIn(row));
                                                   })),
      m_summary(plainLabel("batches.summary")), m_tools(new QHBoxLayout),
      m_isolateButton(toolButton("batches.isolate", tr("Isolate"), tr("Draw only the selected batch"))),
      m_stepButton(toolButton("batches.step", tr("Step"), tr("Step through the level's draw calls with the slider"))),
      m_slider(new QSlider(Qt::Horizontal)), m_drawLabel(plainLabel("batches.draw")) {
    const QSortFilterProxyModel& rows = m_view->makeSortable();
    m_view->setItemDelegateForColumn(rangeColumn, new RangeBars(frame(), m_view));
    m_view->setPlaceholder(tr("No batches"));
    connect(m_view, &DataTableView::rowChosen, this, [this](std::size_t row) { select({.batch = batchIn(row).id}); });
    connect(m_view, &DataTableView::doubleClicked, this, &FramePanel::activated);

    auto* filter = new QLineEdit;
    filter->setObjectName("batches.filter");
    filter->setPlaceholderText(tr("Filter by material"));
    filter->setClearButtonEnabled(true);
    filter->setFixedWidth(fontMetrics().horizontalAdvance(filter->placeholderText()) + 40);
    connect(filter, &QLineEdit::textChanged, &rows, &QSortFilterProxyModel::setFilterFixedString);
    m_slider->setObjectName("batches.slider");
    m_slider->setAccessibleName(tr("Draw"));
    m_slider->setMinimumWidth(60);
    connect(m_slider, &QSlider::valueChanged, this, [this] {
        updateDrawFilter();
        showStep();
        if (m_drawLimit && *m_drawLimit <= frame().draws->size())
            select({.batch = (*frame().draws)[*m_drawLimit - 1].batch});
    });
    for (QToolButton* button : {m_isolateButton, m_stepButton}) {
        button->setCheckable(true);
        connect(button, &QToolButton::toggled, this, [this, button](bool on) {
            if (on)
                (button == m_stepButton ? m_isolateButton : m_stepButton)->setChecked(false);
            if (on && button == m_isolateButton && marks().batches.empty())
                Q_EMIT reported(tr("Select a batch or a wall to isolate"));
            showStep();
            updateDrawFilter();
        });
    }
    m_tools->setSpacing(4);
    m_tools->addWidget(filter);
    m_tools->addWidget(m_isolateButton);
    m_tools->addWidget(m_stepButton);
    m_tools->addWidget(m_slider, 1);
    m_tools->addWidget(m_drawLabel, 3);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 2);
    layout->setSpacing(3);
    layout->addLayout(makeStrategyRow());
    layout->addLayout(m_tools);
    layout->addWidget(m_view, 1);
}

QLayout* BatchesPanel::makeStrategyRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    m_summary->setWordWrap(true);
    m_summary->setMinimumWidth(fontMetrics().horizontalAdvance("0,000,000 triangles"));
    row->addWidget(m_summary, 1);
    for (std::size_t i = 0; i < allStrategies.size(); ++i) {
        m_strategyButtons[i] =
            toolButton("batches." + QString::fromUtf8(nameOf(allStrategies[i])), {},
                       tr("Draw calls and texture binds for the whole level, and the ratio of draw calls "
                          "to the current strategy. Click to use this strategy"));
        m_strategyButtons[i]->setCheckable(true);
        m_strategyButtons[i]->setAutoExclusive(true);
        m_strategyButtons[i]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        connect(m_strategyButtons[i], &QToolButton::clicked, this,
                [this, i] { Q_EMIT strategyChosen(allStrategies[i]); });
        row->addWidget(m_strategyButtons[i], 1);
    }
    return row;
}

void BatchesPanel::addTool(QWidget* tool) {
    m_tools->addWidget(tool);
}

QByteArray BatchesPanel::csv() const {
    return m_view->csv(rangeColumn);
}

std::vector<DataTableModel::Column> BatchesPanel::columns() const {
    return {
        {tr("Material"), tr("The texture, or the texture page, that the draw binds"), false,
         [this](std::size_t row) { return QString::fromStdString(frame().batches->rows[row].material); },
         "masked:MMMMMMMM"},
        {tr("Sector"), tr("The batch's sector, if the strategy batches by surface or by sector"), true,
         [this](std::size_t row) { return batchIn(row).sector ? QVariant(*batchIn(row).sector) : QVariant(); }},
        {tr("Base vertex"), tr("The value that is added to each of the batch's indices"), true,
         [this](std::size_t row) { return batchIn(row).baseVertex; }},
        {tr("Min index"), tr("The lowest index in the batch"), true,
         [this](std::size_t row) { return batchIn(row).vertices.first; }},
        {tr("Vertices"), tr("The number of vertices from the batch's lowest index to its highest"), true,
         [this](std::size_t row) { return batchIn(row).vertices.count; }},
        {tr("First index"), tr("The batch's offset in the index buffer"), true,
         [this](std::size_t row) { return batchIn(row).indices.first; }},
        {tr("Indices"), tr("The number of indices, three per triangle"), true,
         [this](std::size_t row) { return batchIn(row).indices.count; }},
        {tr("Ranges"),
         tr("The batch's range in the vertex buffer (above) and in the index buffer (below)"),
         true,
         [this](std::size_t row) { return batchIn(row).baseVertex; },
         {}},
    };
}

void BatchesPanel::compareStrategies() {
    const Batcher* batcher = frame().batcher;
    for (std::size_t i = 0; i < allStrategies.size(); ++i) {
        const StrategyCost cost = batcher ? estimateCost(allStrategies[i], *batcher) : StrategyCost{};
        const bool inUse = batcher && batcher->strategy() == allStrategies[i];
        const double ratio = cost.draws / std::max(1.0, static_cast<double>(frame().batches->rows.size()));
        const QString ratioText = inUse || cost.draws == 0 ? QString()
                                  : ratio >= 1 ? QString(" (×%1)").arg(ratio, 0, 'f', ratio < 10 ? 1 : 0)
                                               : QString(" (÷%1)").arg(1 / ratio, 0, 'f', ratio > 0.1 ? 1 : 0);
        m_strategyButtons[i]->setText(tr("%1%2\n%3 draws, %4 binds")
                                          .arg(QString::fromUtf8(nameOf(allStrategies[i])), ratioText,
                                               countText(cost.draws), countText(cost.textureBinds)));
        m_strategyButtons[i]->setFont(smallFont(font()));
        m_strategyButtons[i]->setChecked(inUse);
        m_strategyButtons[i]->setEnabled(batcher != nullptr);
    }
}

void BatchesPanel::showChanges(const Frame& before) {
    if (frame().draws != before.draws)
        showStep();
    if (frame().batches == before.batches)
        return;
    const BatchTable& table = *frame().batches;
    m_view->table().refresh(table.rows.size());
    compareStrategies();
    m_summary->setText(
        !frame().batcher
            ? tr("A trace has no level")
            : tr("%1\n%2 triangles")
                  .arg(table.rows.size() == 1 ? tr("1 batch") : tr("%1 batches").arg(countText(table.rows.size())),
                       countText(table.triangles())));
}

void BatchesPanel::showSelection(bool isNew) {
    const auto& rows = frame().batches->rowIndices;
    const auto found = marks().batches.empty() ? rows.end() : rows.find(marks().batches.front());
    m_view->highlightRow(found == rows.end() ? std::nullopt : std::optional(found->second), isNew);
    updateDrawFilter();
}

void BatchesPanel::showStep() {
    const std::vector<Draw>& draws = *frame().draws;
    m_slider->setEnabled(m_stepButton->isChecked());
    {
        const QSignalBlocker blocker(m_slider);
        m_slider->setRange(1, std::max(1, static_cast<int>(draws.size())));
    }
    if (!m_stepButton->isChecked() || draws.empty()) {
        m_drawLabel->setText(draws.size() == 1 ? tr("1 draw in view")
                                               : tr("%1 draws in view").arg(countText(draws.size())));
        return;
    }
    const Draw& draw = draws[static_cast<std::size_t>(m_slider->value() - 1)];
    m_drawLabel->setText(
        tr("%1 of %2: indices %3").arg(m_slider->value()).arg(countText(draws.size()), rangeText(draw.indices)));
}

void BatchesPanel::updateDrawFilter() {
    const auto isolated = m_isolateButton->isChecked() && !marks().batches.empty()
                              ? std::optional(marks().batches.front())
                              : std::nullopt;
    const auto limit =
        m_stepButton->isChecked() ? std::optional(static_cast<std::uint32_t>(m_slider->value())) : std::nullopt;
    if (std::pair(std::exchange(m_isolatedBatch, isolated), std::exchange(m_drawLimit, limit)) !=
        std::pair(isolated, limit))
        Q_EMIT drawFilterChanged(isolated, limit);
}

void BatchesPanel::showAll() {
    m_isolateButton->setChecked(false);
    m_stepButton->setChecked(false);
}

} // namespace wadwright
