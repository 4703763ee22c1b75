#include "views/inspector/timeline/layout_benchmark_page.h"

#include "views/inspector/inspector_text.h"
#include "views/panels/small_widgets.h"
#include "views/panels/text_formatting.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace wadwright {

LayoutBenchmarkPage::LayoutBenchmarkPage(QWidget* parent)
    : QWidget(parent), m_view(new DataTableView("timeline.layouts", columns())),
      m_button(toolButton("timeline.run", tr("Run"), tr("Replay the recorded events through all four layouts"))),
      m_status(plainLabel("timeline.layoutsNote")) {
    m_view->setSelectionMode(QAbstractItemView::NoSelection);
    m_view->setPlaceholder(tr("Click Run to replay the events through all four layouts"));
    m_status->setForegroundRole(QPalette::PlaceholderText);
    connect(m_button, &QToolButton::clicked, this, [this] { m_running.empty() ? run() : stop(tr("Cancelled")); });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(m_view, 0, 0, 1, 2);
    grid->addWidget(m_button, 1, 0);
    grid->addWidget(m_status, 1, 1);
    grid->setColumnStretch(1, 1);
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

void LayoutBenchmarkPage::setHistory(const std::shared_ptr<const History>& history) {
    if (m_history == history)
        return;
    stop({});
    m_history = history;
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
            [this, frames, layout](const std::stop_token& token) {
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
