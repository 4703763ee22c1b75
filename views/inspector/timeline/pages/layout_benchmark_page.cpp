#include "views/inspector/timeline/pages/layout_benchmark_page.h"

#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QLabel>
#include <QToolButton>

namespace wadwright {

LayoutBenchmarkPage::LayoutBenchmarkPage(Playhead& playhead)
    : TimelinePage(playhead), m_view(new DataTableView("timeline.layouts", columns())),
      m_button(toolButton("timeline.run", tr("Run"), tr("Replay the recorded events through all four layouts"))),
      m_status(plainLabel("timeline.layoutsNote")) {
    m_view->setSelectionMode(QAbstractItemView::NoSelection);
    m_view->setPlaceholder(tr("Click Run to replay the events through all four layouts"));
    connect(m_button, &QToolButton::clicked, this, [this] { m_running.empty() ? run() : stop(tr("Cancelled")); });
    arrange(m_view, m_button, m_status);
}

std::vector<DataTableModel::Column> LayoutBenchmarkPage::columns() const {
    return {{tr("Layout"),
             {},
             false,
             [this](std::size_t row) { return QString::fromUtf8(nameOf(m_benchmarks[row].layout)); },
             {}},
            {tr("Faults"), tr("The total over all frames"), true,
             [this](std::size_t row) { return qulonglong{m_benchmarks[row].faults}; }, "00,000"},
            {tr("Moved"), tr("How often a live entity's matrix moved to another slot"), true,
             [this](std::size_t row) { return qulonglong{m_benchmarks[row].matricesMoved}; }, "00,000"},
            {tr("Uploaded"), tr("The total size of the uploaded matrices"), true,
             [this](std::size_t row) { return bytesText(m_benchmarks[row].cost.bytesUploaded); }, "000.0 KiB"},
            {tr("Time"),
             tr("CPU time for the layout's operations, its end-of-frame work and copying to staging memory"), true,
             [this](std::size_t row) { return millisecondsText(m_benchmarks[row].cost.milliseconds); }, "00.0 ms"}};
}

void LayoutBenchmarkPage::refresh(const Frame& /*frame*/) {
    if (m_history == playhead().history())
        return;
    stop({});
    m_history = playhead().history();
    m_benchmarks.clear();
    m_view->table().refresh(0);
}

void LayoutBenchmarkPage::stop(const QString& status) {
    for (const Task& task : std::exchange(m_running, {}))
        task.cancel();
    m_button->setText(tr("Run"));
    m_status->setText(status);
}

void LayoutBenchmarkPage::run() {
    stop(m_history ? tr("Running…") : tr("Nothing is recorded"));
    if (!m_history)
        return;
    m_benchmarks.clear();
    m_view->table().refresh(0);
    m_button->setText(tr("Cancel"));
    const auto frames = std::make_shared<const History::RecordedFrames>(m_history->recordedFrames());
    for (const LayoutKind layout : allLayouts)
        m_running.push_back(m_tasks.start(
            [this, history = m_history, frames, layout](const std::stop_token& token) {
                return [this, count = frames->count(), result = benchmarkLayout(*frames, layout, token)] {
                    add(result, count);
                };
            },
            [this](const Error& error) { stop(sentence(error.message)); }));
}

void LayoutBenchmarkPage::add(const Result<LayoutBenchmark>& benchmark, std::size_t frames) {
    if (!benchmark) {
        stop(sentence(benchmark.error().message));
        return;
    }
    m_benchmarks.push_back(*benchmark);
    m_view->table().refresh(m_benchmarks.size());
    if (m_benchmarks.size() == allLayouts.size())
        stop(frames == 1 ? tr("Totals of 1 frame") : tr("Totals of %1 frames").arg(countText(frames)));
}

} // namespace wadwright
