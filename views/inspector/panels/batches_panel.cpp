#include "views/inspector/panels/batches_panel.h"

#include "core/batch/strategy_cost.h"
#include "views/inspector/inspector_style.h"
#include "views/inspector/inspector_text.h"
#include "views/inspector/panels/draw_table.h"
#include "views/inspector/widgets/range_bars.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSortFilterProxyModel>
#include <QStackedWidget>
#include <QToolButton>

namespace wadwright {
namespace {

constexpr int rangeColumn = 7;

} // namespace

BatchesPanel::BatchesPanel(std::function<QImage(const Batch&)> thumbnailOf, QWidget* parent)
    : FramePanel(parent), m_view(new DataTableView("batches.table", columns(),
                                                   [this, thumbnailOf = std::move(thumbnailOf)](std::size_t row) {
                                                       return thumbnailOf(batchIn(row));
                                                   })),
      m_draws(new DrawTable(frame(), this)), m_pages(new QStackedWidget),
      m_drawsButton(
          toolButton("batches.showDraws", tr("Draws"),
                     tr("List the frame's draw calls, with the models' and the sprites', in place of the batches"))),
      m_drawTotals(plainLabel("batches.drawTotals")), m_summary(plainLabel("batches.summary")),
      m_tools(new QHBoxLayout),
      m_isolateButton(toolButton("batches.isolate", tr("Isolate"), tr("Draw only the selected batch"))),
      m_stepButton(toolButton("batches.step", tr("Step"), tr("Step through the level's draw calls with the slider"))),
      m_slider(new QSlider(Qt::Horizontal)), m_drawLabel(plainLabel("batches.draw")) {
    const QSortFilterProxyModel& rows = m_view->makeSortable();
    m_view->setItemDelegateForColumn(
        rangeColumn, new RangeBars(m_view, [this](std::size_t row) {
            const Batch& batch = batchIn(row);
            return RangeBars::Bars{
                {batch.vertices.shifted(batch.baseVertex), frame().batcher->vertices().buffer().size()},
                {batch.indices, frame().batcher->indices().buffer().size()},
                ownerColour(batch.id)};
        }));
    m_view->setPlaceholder(tr("No batches"));
    connect(m_view, &DataTableView::rowChosen, this, [this](std::size_t row) { select({.batch = batchIn(row).id}); });
    connect(m_draws, &DrawTable::chosen, this, [this](const SharedSelection& selection) { select(selection); });
    for (DataTableView* view : {m_view, m_draws->view()}) {
        connect(view, &DataTableView::doubleClicked, this, &FramePanel::activated);
        m_pages->addWidget(view);
    }
    m_drawsButton->setCheckable(true);
    connect(m_drawsButton, &QToolButton::toggled, this, [this] {
        showDraws();
        showSelection(true);
    });

    auto* filter = new QLineEdit;
    filter->setObjectName("batches.filter");
    filter->setPlaceholderText(tr("Filter by name"));
    filter->setClearButtonEnabled(true);
    filter->setFixedWidth(fontMetrics().horizontalAdvance(filter->placeholderText()) + 40);
    connect(filter, &QLineEdit::textChanged, &rows, &QSortFilterProxyModel::setFilterFixedString);
    connect(filter, &QLineEdit::textChanged, &m_draws->sortedRows(), &QSortFilterProxyModel::setFilterFixedString);

    m_slider->setObjectName("batches.slider");
    m_slider->setAccessibleName(tr("Draw"));
    m_slider->setMinimumWidth(60);
    connect(m_slider, &QSlider::valueChanged, this, [this] {
        updateDrawFilter();
        showStep();
        if (m_drawLimit && *m_drawLimit <= frame().levelDraws->size())
            select({.batch = (*frame().levelDraws)[*m_drawLimit - 1].batch});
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
    for (QWidget* tool : std::initializer_list<QWidget*>{m_drawsButton, m_isolateButton, m_stepButton, m_slider})
        addTool(tool);
    m_tools->setStretchFactor(m_slider, 1);
    m_tools->addWidget(m_drawLabel, 3);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 2);
    layout->setSpacing(3);
    layout->addWidget(makeStrategyRow());
    layout->addLayout(m_tools);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_drawTotals);
}

QWidget* BatchesPanel::makeStrategyRow() {
    auto* strategies = new QWidget;
    showOnlyForScene(strategies);
    auto* row = new QHBoxLayout(strategies);
    row->setContentsMargins({});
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
    return strategies;
}

void BatchesPanel::addTool(QWidget* tool, bool isForTraces) {
    m_tools->addWidget(tool);
    if (!isForTraces)
        showOnlyForScene(tool);
}

QByteArray BatchesPanel::csv() const {
    return listsDraws() ? m_draws->csv() : m_view->csv(rangeColumn);
}

bool BatchesPanel::listsDraws() const {
    return frame().isOfTrace() || m_drawsButton->isChecked();
}

void BatchesPanel::showDraws() {
    m_pages->setCurrentWidget(listsDraws() ? m_draws->view() : m_view);
    m_drawTotals->setVisible(listsDraws());
    if (!listsDraws())
        return;
    m_draws->refresh();
    // QRhi times only whole frames.
    m_drawTotals->setText(m_draws->totals() +
                          (frame().isOfScene && m_gpuMilliseconds > 0
                               ? tr(" · the frame took %1 on the GPU").arg(millisecondsText(m_gpuMilliseconds))
                               : ""));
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
    if (frame().isOfTrace())
        showAll();
    if (frame().draws != before.draws || !frame().draws)
        showDraws();
    if (frame().levelDraws != before.levelDraws)
        showStep();
    if (frame().batches == before.batches)
        return;
    const BatchTable& table = *frame().batches;
    m_view->table().refresh(table.rows.size());
    compareStrategies();
    m_summary->setText(
        tr("%1\n%2 triangles")
            .arg(table.rows.size() == 1 ? tr("1 batch") : tr("%1 batches").arg(countText(table.rows.size())),
                 countText(table.triangles())));
}

void BatchesPanel::showSelection(bool isNew) {
    const auto& rows = frame().batches->rowIndices;
    const auto found = marks().batches.empty() ? rows.end() : rows.find(marks().batches.front());
    m_view->highlightRow(found == rows.end() ? std::nullopt : std::optional(found->second), isNew);
    if (listsDraws())
        m_draws->highlight(selection(), marks(), isNew);
    updateDrawFilter();
}

void BatchesPanel::showStep() {
    const std::vector<Draw>& draws = *frame().levelDraws;
    m_slider->setEnabled(m_stepButton->isChecked());
    {
        const QSignalBlocker blocker(m_slider);
        m_slider->setRange(1, std::max(1, static_cast<int>(draws.size())));
    }
    if (!m_stepButton->isChecked() || draws.empty()) {
        m_drawLabel->setText(frame().isOfTrace() ? QString()
                             : draws.size() == 1 ? tr("1 draw in view")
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
