#pragma once

#include "core/background/task_queue.h"

#include <QWidget>

class QLabel;

namespace wadwright {

class StatusLine;

/// Runs one background task at a time, and shows a progress bar with a Cancel button in the status line meanwhile.
class StatusTask final : public QWidget {
    Q_OBJECT

public:
    /// The button's object name is `id` followed by ".cancel".
    StatusTask(StatusLine& status, const QString& id);

    /// Works like `TaskQueue::start`. The previous task must have ended.
    void start(const QString& title, std::function<TaskQueue::Continuation(const std::stop_token&)> work,
               const TaskQueue::ErrorHandler& onError);
    void cancel() { m_task.requestStop(); }
    [[nodiscard]] bool isRunning() const { return m_tasks.isBusy(); }

private:
    QLabel* m_title;
    Task m_task;
    TaskQueue m_tasks;
};

} // namespace wadwright
