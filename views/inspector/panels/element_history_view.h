#pragma once

#include "core/background/task_queue.h"
#include "core/inspect/shared_selection.h"
#include "core/trace/search/element_history.h"
#include "views/inspector/timeline/playhead.h"
#include "views/inspector/widgets/data_table_view.h"

class QLabel;

namespace wadwright {

/// Lists what has happened to one element of a buffer, newest first. The frames are searched on a worker thread, and
/// only while the list is visible. A click on a row goes to its frame.
class ElementHistoryView final : public QWidget {
    Q_OBJECT

public:
    ElementHistoryView(Playhead& playhead, const QString& id);

    /// Chooses the element, which is the first of the range. `name` is displayed above the list.
    void setElement(const std::optional<BufferRange>& element, const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] std::vector<DataTableModel::Column> columns() const;
    [[nodiscard]] const ElementHistory::Entry& entryIn(std::size_t row) const {
        return m_found->entries()[m_found->entries().size() - 1 - row];
    }
    void restart();
    /// Highlights the last entry up to the displayed frame.
    void highlightDisplayedFrame();
    /// Searches the frames that have not been searched yet, unless a search is running.
    void search();
    void showEntries();

    Playhead& m_playhead;
    std::shared_ptr<const History> m_history;
    std::optional<BufferRange> m_element;
    std::shared_ptr<const ElementHistory> m_found;
    QString m_error;
    QLabel* m_title;
    DataTableView* m_view;
    QTimer m_pause; ///< It runs after each search, so that a growing history is not searched all the time.
    std::optional<Task> m_running;
    TaskQueue m_tasks;
};

} // namespace wadwright
