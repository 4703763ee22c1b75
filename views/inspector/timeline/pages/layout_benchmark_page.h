#pragma once

#include "core/background/task_queue.h"
#include "core/trace/replay/layout_benchmark.h"
#include "views/inspector/timeline/timeline_page.h"
#include "views/inspector/widgets/data_table_view.h"

class QLabel;
class QToolButton;

namespace wadwright {

/// Replays a history's events through all four layouts on a worker thread, and lists the results for comparison.
class LayoutBenchmarkPage final : public TimelinePage {
    Q_OBJECT

public:
    explicit LayoutBenchmarkPage(Playhead& playhead);

    /// Clears the results if the playhead has a different history.
    void refresh(const Frame& frame) override;
    /// Starts the benchmark on the frames that the history has now.
    void run();

private:
    [[nodiscard]] std::vector<DataTableModel::Column> columns() const;
    void stop(const QString& status);
    void add(const Result<LayoutBenchmark>& benchmark, std::size_t frames);

    std::shared_ptr<const History> m_history;
    std::vector<LayoutBenchmark> m_benchmarks;
    DataTableView* m_view;
    QToolButton* m_button;
    QLabel* m_status;
    std::vector<Task> m_running; ///< This has one task for each layout, until all of them have ended.
    TaskQueue m_tasks;
};

} // namespace wadwright
