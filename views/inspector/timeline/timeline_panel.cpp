#include "views/inspector/timeline/timeline_panel.h"

#include "views/inspector/inspector_text.h"
#include "views/inspector/timeline/layout_benchmark_page.h"
#include "views/inspector/timeline/timeline_plot.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace wadwright {
namespace {

enum TimelinePage { Events, Compare, Layouts };

std::optional<EntityId> entityOf(const GameEvent& event) {
    return event.endsAll() ? std::nullopt : std::optional(event.id);
}

QString slotText(const std::optional<LiveEntity>& entity) {
    return entity && entity->slot ? countText(*entity->slot) : QString("–");
}

} // namespace

TimelinePanel::TimelinePanel(Playhead& playhead, QWidget* parent)
    : FramePanel(parent), m_playhead(playhead), m_tools(new QHBoxLayout), m_frameNumberField(new QLineEdit),
      m_sourceLabel(plainLabel("timeline.source")), m_causeLabel(plainLabel("timeline.cause")),
      m_plot(new TimelinePlot(playhead)), m_tabs(new QTabWidget),
      m_eventView(new DataTableView("timeline.events", eventColumns())),
      m_changeView(new DataTableView("timeline.differences", changeColumns())),
      m_pinButton(toolButton("timeline.pin", tr("Pin"), tr("Compare other frames with this one"))),
      m_comparedLabel(plainLabel("timeline.compared")), m_benchmarks(new LayoutBenchmarkPage) {
    m_frameNumberField->setObjectName("timeline.number");
    m_frameNumberField->setAccessibleName(tr("Frame"));
    m_frameNumberField->setToolTip(tr("The displayed frame. Type a number and press Enter to go there"));
    m_frameNumberField->setAlignment(Qt::AlignRight);
    m_frameNumberField->setFixedWidth(fontMetrics().horizontalAdvance("00000000"));
    connect(m_frameNumberField, &QLineEdit::returnPressed, this, &TimelinePanel::goToNumber);
    m_sourceLabel->setForegroundRole(QPalette::PlaceholderText);
    m_tools->setSpacing(3);
    m_tools->addWidget(m_frameNumberField);
    m_tools->addWidget(m_sourceLabel, 1);
    m_causeLabel->setWordWrap(true);
    m_causeLabel->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_causeLabel->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);

    m_eventView->setPlaceholder(tr("No events in this frame"));
    connect(m_eventView, &DataTableView::rowChosen, this,
            [this](std::size_t row) { select({.entity = entityOf(m_snapshot->events[row])}); });
    connect(m_changeView, &DataTableView::rowChosen, this,
            [this](std::size_t row) { select({.entity = m_changes[row].afterOrBefore().id}); });
    for (const DataTableView* view : {m_eventView, m_changeView})
        connect(view, &DataTableView::doubleClicked, this, &FramePanel::activated);
    m_tabs->setObjectName("timeline.pages");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_eventView, tr("Events"));
    m_tabs->addTab(makeComparePage(), tr("Frame diff"));
    m_tabs->addTab(m_benchmarks, tr("Layout stats"));
    connect(m_tabs, &QTabWidget::currentChanged, this, &TimelinePanel::showComparison);

    auto* splitter = new QSplitter;
    splitter->addWidget(m_plot);
    splitter->addWidget(m_tabs);
    m_tabs->setMinimumWidth(fontMetrics().horizontalAdvance("manager 00,000 00,000 Uploaded 00.0 ms") + 90);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({400, 25 * fontMetrics().height()});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 2);
    layout->setSpacing(2);
    layout->addLayout(m_tools);
    layout->addWidget(m_causeLabel);
    layout->addWidget(splitter, 1);
}

QWidget* TimelinePanel::makeComparePage() {
    m_pinButton->setCheckable(true);
    connect(m_pinButton, &QToolButton::toggled, this, [this](bool on) {
        m_pinned = on ? m_snapshot : nullptr;
        m_plot->setPinned(m_pinned ? std::optional(m_pinned->index) : std::nullopt);
        showComparison();
    });
    m_comparedLabel->setForegroundRole(QPalette::PlaceholderText);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(m_changeView, 0, 0, 1, 2);
    grid->addWidget(m_pinButton, 1, 0);
    grid->addWidget(m_comparedLabel, 1, 1);
    grid->setColumnStretch(1, 1);
    return page;
}

void TimelinePanel::addTool(QWidget* tool, bool first) {
    m_tools->insertWidget(first ? m_tools->indexOf(m_frameNumberField) : -1, tool);
}

void TimelinePanel::setSource(const QString& text) {
    m_sourceLabel->setText(text);
    m_sourceLabel->setToolTip(plainTooltip(text));
}

void TimelinePanel::compareLayouts() {
    m_tabs->setCurrentIndex(Layouts);
    m_benchmarks->setHistory(m_playhead.history());
    m_benchmarks->run();
}

std::vector<DataTableModel::Column> TimelinePanel::eventColumns() const {
    const auto entityIn = [this](std::size_t row) -> QVariant {
        const GameEvent& event = m_snapshot->events[row];
        if (event.endsAll())
            return tr("all");
        return QString::fromStdString(m_snapshot->nameOf(LiveEntity{event.id, event.model}));
    };
    return {{tr("Event"),
             {},
             false,
             [this](std::size_t row) {
                 return QString::fromUtf8(eventNames[static_cast<std::size_t>(m_snapshot->events[row].op)]);
             },
             "spawn"},
            {tr("Entity"), {}, false, entityIn, "cinderling 0000"},
            {tr("Position"),
             {},
             false,
             [this](std::size_t row) {
                 const GameEvent& event = m_snapshot->events[row];
                 return event.op == EventKind::Spawn || event.op == EventKind::Move ? pointText(event.at) : QString();
             },
             {}}};
}

std::vector<DataTableModel::Column> TimelinePanel::changeColumns() const {
    const auto changeIn = [this](std::size_t row) {
        const auto& [before, after] = m_changes[row];
        if (!before || !after)
            return after ? tr("spawned") : tr("killed");
        return before->at == after->at ? tr("not moved")
                                       : tr("moved by %1").arg(glm::distance(before->at, after->at), 0, 'g', 4);
    };
    return {
        {tr("Entity"),
         {},
         false,
         [this](std::size_t row) { return QString::fromStdString(m_snapshot->nameOf(m_changes[row].afterOrBefore())); },
         "cinderling 0000"},
        {tr("Change"), {}, false, changeIn, {}},
        {tr("Slot"), tr("The slot of the entity's matrix in the earlier and in the later frame"), true,
         [this](std::size_t row) { return slotText(m_changes[row].before) + " → " + slotText(m_changes[row].after); },
         "00,000 → 00,000"}};
}

void TimelinePanel::goToNumber() {
    bool isNumber = false;
    const std::int64_t typedNumber = m_frameNumberField->text().trimmed().toLongLong(&isNumber);
    std::optional<std::size_t> found;
    if (const auto& history = m_playhead.history(); history && isNumber)
        history->forEachSummary(history->extent(), [&](std::size_t index, const FrameSummary& frame) {
            if (!found && frame.number == typedNumber)
                found = index;
        });
    m_plot->setFocus();
    if (found)
        m_playhead.seek(*found);
    else
        Q_EMIT reported(tr("The history has no frame %1").arg(m_frameNumberField->text()));
    m_frameNumberField->setText(m_snapshot ? QString::number(m_snapshot->summary.number) : QString());
}

void TimelinePanel::showChanges(const Frame& /*before*/) {
    if (std::exchange(m_history, m_playhead.history()).lock() != m_playhead.history())
        m_pinButton->setChecked(false);
    m_benchmarks->setHistory(m_playhead.history());
    m_plot->refresh();
    const bool frameChanged = std::exchange(m_snapshot, m_playhead.snapshot()) != m_playhead.snapshot();
    showCause();
    if (!frameChanged)
        return;
    m_eventView->table().refresh(m_snapshot ? m_snapshot->events.size() : 0);
    if (!m_frameNumberField->hasFocus())
        m_frameNumberField->setText(m_snapshot ? QString::number(m_snapshot->summary.number) : QString());
    showComparison();
}

void TimelinePanel::showCause() {
    QString text = tr("No frame yet.");
    if (m_snapshot && m_snapshot->faultStart) {
        const FaultStart& faultStart = *m_snapshot->faultStart;
        text = (faultStart.index == m_snapshot->index ? tr("Faults begin in frame %1: %2.")
                                                      : tr("Faults since frame %1: %2."))
                   .arg(QString::number(faultStart.number), QString::fromStdString(faultStart.explanation));
    } else if (m_snapshot) {
        text = tr("Frame %1 has no faults.").arg(m_snapshot->summary.number) + ' ' +
               (m_playhead.history()->nextFaultStart(0) ? tr("Frames with faults are marked in the Faults lane.")
                : m_playhead.isLive() ? tr("To see a fault, choose the legacy layout and kill some enemies.")
                                      : tr("Neither do the other frames read so far."));
    }
    if (text == m_causeLabel->text())
        return;
    m_causeLabel->setText(text);
    m_causeLabel->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
    m_causeLabel->setForegroundRole(m_snapshot && m_snapshot->faultStart ? QPalette::BrightText
                                                                         : QPalette::PlaceholderText);
}

void TimelinePanel::showComparison() {
    std::shared_ptr<const FrameSnapshot> other = m_pinned;
    const bool isDiffVisible = m_snapshot && m_tabs->currentIndex() == Compare;
    if (isDiffVisible && !other && m_snapshot->index > 0)
        other = m_playhead.history()->snapshotAt(m_snapshot->index - 1).value_or(nullptr);
    m_changes.clear();
    m_comparedLabel->clear();
    if (isDiffVisible && other) {
        const auto [before, after] = std::ranges::minmax({other, m_snapshot}, {}, &FrameSnapshot::index);
        m_changes = compareSnapshots(*before, *after);
        m_comparedLabel->setText(tr("Frame %1 to frame %2: %3 changed")
                                     .arg(before->summary.number)
                                     .arg(after->summary.number)
                                     .arg(countText(m_changes.size())));
    }
    m_changeView->setPlaceholder(other ? tr("No entities changed") : tr("Pin a frame, then go to another"));
    m_changeView->table().refresh(m_changes.size());
}

void TimelinePanel::showSelection(bool isNew) {
    const auto rowIn = [this](const auto& list, const auto& idOf) {
        const auto found = selection().entity ? std::ranges::find(list, *selection().entity, idOf) : list.end();
        return found == list.end() ? std::nullopt : std::optional<std::size_t>(found - list.begin());
    };
    m_eventView->highlightRow(m_snapshot ? rowIn(m_snapshot->events, entityOf) : std::nullopt, isNew);
    m_changeView->highlightRow(rowIn(m_changes, [](const EntityChange& change) { return change.afterOrBefore().id; }),
                               isNew);
}

} // namespace wadwright
