#include "views/inspector/timeline/timeline_panel.h"

#include "views/inspector/inspector_text.h"
#include "views/inspector/timeline/filter_bar.h"
#include "views/inspector/timeline/pages/comparison_page.h"
#include "views/inspector/timeline/pages/episodes_page.h"
#include "views/inspector/timeline/pages/events_page.h"
#include "views/inspector/timeline/pages/layout_benchmark_page.h"
#include "views/inspector/timeline/pages/uploads_page.h"
#include "views/inspector/timeline/timeline_plot.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace wadwright {

TimelinePanel::TimelinePanel(Playhead& playhead, QWidget* parent)
    : FramePanel(parent), m_playhead(playhead), m_tools(new QHBoxLayout), m_frameNumberField(new QLineEdit),
      m_sourceLabel(plainLabel("timeline.source")), m_causeLabel(plainLabel("timeline.cause")),
      m_filterBar(new FilterBar(playhead)), m_plot(new TimelinePlot(playhead)), m_laneSetBox(new QComboBox),
      m_tabs(new QTabWidget), m_comparison(new ComparisonPage(playhead)),
      m_benchmarks(new LayoutBenchmarkPage(playhead)) {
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
    m_causeLabel->setAlignment(Qt::AlignTop);
    m_causeLabel->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_causeLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_causeLabel->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);

    m_tabs->setObjectName("timeline.pages");
    m_tabs->setDocumentMode(true);
    addPage(new EventsPage(playhead), tr("Events"));
    addPage(new EpisodesPage(playhead), tr("Episodes"));
    addPage(new UploadsPage(playhead), tr("Uploads"));
    addPage(m_comparison, tr("Diff"));
    addPage(m_benchmarks, tr("Layouts"));
    connect(m_comparison, &ComparisonPage::pinned, m_plot, &TimelinePlot::setPinned);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        currentPage().refresh(frame());
        showSelection(true);
    });

    auto* splitter = new QSplitter;
    splitter->addWidget(makePlotPane());
    splitter->addWidget(m_tabs);
    m_tabs->setMinimumWidth(m_tabs->tabBar()->sizeHint().width());
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({400, 25 * fontMetrics().height()});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 2);
    layout->setSpacing(2);
    layout->addLayout(m_tools);
    layout->addWidget(m_causeLabel);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_filterBar);
    m_filterBar->hide();
}

QWidget* TimelinePanel::makePlotPane() {
    m_laneSetBox->setObjectName("timeline.plots");
    m_laneSetBox->setToolTip(tr("What is plotted. Holes are counted in elements, and Fragmented is the share of the "
                                "free space that is outside its largest piece"));
    m_laneSetBox->setFocusPolicy(Qt::TabFocus);
    m_laneSetBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_laneSetBox, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_plot->setLanes(m_laneSets[static_cast<std::size_t>(index)]); });
    listLaneSets();

    QToolButton* filter = toolButton("timeline.filter", tr("Filter"),
                                     tr("Filter the episodes, faults and events by kind, model, entity and event"));
    filter->setCheckable(true);
    connect(filter, &QToolButton::toggled, this, [this](bool on) {
        m_filterBar->setVisible(on);
        m_filterBar->refresh();
        m_filterBar->clear();
    });

    auto* pane = new QWidget;
    auto* grid = new QGridLayout(pane);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(m_plot, 0, 0, 1, 2);
    grid->addWidget(m_laneSetBox, 1, 0);
    grid->addWidget(filter, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    return pane;
}

void TimelinePanel::addPage(TimelinePage* page, const QString& title) {
    m_tabs->addTab(page, title);
    connect(page, &TimelinePage::selected, this, [this](const SharedSelection& selection) { select(selection); });
    connect(page, &TimelinePage::activated, this, &FramePanel::activated);
}

TimelinePage& TimelinePanel::currentPage() const {
    return *static_cast<TimelinePage*>(m_tabs->currentWidget());
}

void TimelinePanel::addTool(QWidget* tool, bool first) {
    m_tools->insertWidget(first ? m_tools->indexOf(m_frameNumberField) : -1, tool);
}

void TimelinePanel::setSource(const QString& text) {
    m_sourceLabel->setText(text);
    m_sourceLabel->setToolTip(plainTooltip(text));
}

void TimelinePanel::compareLayouts() {
    m_tabs->setCurrentWidget(m_benchmarks);
    m_benchmarks->refresh(frame());
    m_benchmarks->run();
}

void TimelinePanel::listLaneSets() {
    const std::vector<LaneSet> before =
        std::exchange(m_laneSets, laneSetsOf(m_playhead.history().get(), m_playhead.isLive()));
    const QSignalBlocker blocker(m_laneSetBox);
    if (!std::ranges::equal(before, m_laneSets, {}, &LaneSet::name, &LaneSet::name)) {
        const QString chosen = m_laneSetBox->currentText();
        m_laneSetBox->clear();
        for (const LaneSet& set : m_laneSets)
            m_laneSetBox->addItem(set.name);
        m_laneSetBox->setCurrentText(chosen);
    }
    m_plot->setLanes(m_laneSets[static_cast<std::size_t>(m_laneSetBox->currentIndex())]);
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
    m_frameNumberField->setText(m_playhead.snapshot() ? QString::number(m_playhead.snapshot()->summary.number)
                                                      : QString());
}

void TimelinePanel::showChanges(const Frame& /*before*/) {
    if (std::exchange(m_history, m_playhead.history()).lock() != m_playhead.history()) {
        m_comparison->unpin();
        m_causeLabel->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    }
    m_benchmarks->refresh(frame());
    listLaneSets();
    m_plot->refresh();
    currentPage().refresh(frame());
    if (!m_filterBar->isHidden())
        m_filterBar->refresh();
    const auto& snapshot = m_playhead.snapshot();
    if (!m_frameNumberField->hasFocus())
        m_frameNumberField->setText(snapshot ? QString::number(snapshot->summary.number) : QString());

    if (const QString text = causeText(); text != m_causeLabel->text()) {
        m_causeLabel->setText(text);
        // The label grows for a long explanation, but does not shrink again, so that the plots stay in place while
        // scrubbing.
        const QRect needed = fontMetrics().boundingRect(
            {0, 0, std::max(m_causeLabel->width(), minimumSizeHint().width()), 0}, Qt::TextWordWrap, text);
        m_causeLabel->setFixedHeight(
            std::clamp(needed.height() + 2, m_causeLabel->height(), 4 * fontMetrics().lineSpacing() + 2));
        m_causeLabel->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
        m_causeLabel->setForegroundRole(snapshot && !snapshot->episodes.empty() ? QPalette::BrightText
                                                                                : QPalette::PlaceholderText);
    }
}

QString TimelinePanel::causeText() const {
    const auto& snapshot = m_playhead.snapshot();
    if (!snapshot)
        return tr("No frame yet.");
    const QString label = snapshot->label.empty() ? QString() : tr(" (%1)").arg(toQString(snapshot->label.text()));
    if (!snapshot->episodes.empty()) {
        // The newest episode that the filter accepts is explained, and faults come before notes.
        const RecordedEpisode& shown =
            *std::ranges::max_element(snapshot->episodes, {}, [this](const RecordedEpisode& recorded) {
                return std::tuple(m_playhead.filter().accepts(recorded), !recorded.isNote(), recorded.firstIndex);
            });
        const QString others =
            snapshot->episodes.size() > 1
                ? tr(" The Episodes tab has %1 more in this frame.").arg(snapshot->episodes.size() - 1)
                : QString();
        return (shown.isNote()                        ? tr("Frame %1 has no faults, but %2.")
                : shown.firstIndex == snapshot->index ? tr("Faults begin in frame %1: %2.")
                                                      : tr("Faults since frame %1: %2."))
                   .arg(QString::number(shown.episode.firstFrame), toQString(shown.episode.explanation)) +
               others;
    }
    const History& history = *m_playhead.history();
    if (history.withStatistics([](const FrameStatistics& statistics) { return statistics.parts().errors; }))
        return tr("No fault was found in frame %1%2, but the recording is incomplete, because its recorder reported an "
                  "error.")
            .arg(QString::number(snapshot->summary.number), label);
    if (!m_playhead.isLive() &&
        history.withStatistics([](const FrameStatistics& statistics) { return statistics.checked().empty(); }))
        return tr("Nothing could be checked: no frame so far has a draw that reads anything, a live entity or a heap "
                  "operation.");
    return tr("Frame %1%2 has no faults.").arg(QString::number(snapshot->summary.number), label) + ' ' +
           (history.nextEpisode(0, std::not_fn(&RecordedEpisode::isNote))
                ? tr("Frames with faults are marked in the Faults lane.")
            : m_playhead.isLive() ? tr("To see a fault, choose the legacy layout and kill some enemies.")
                                  : tr("Neither do the other frames read so far."));
}

void TimelinePanel::showSelection(bool isNew) {
    currentPage().showSelection(selection(), isNew);
}

} // namespace wadwright
