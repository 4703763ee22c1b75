#pragma once

#include "core/base/error.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>

namespace wadwright {

/// A handle to work that was given to `TaskQueue::start`. A default-constructed handle refers to no work.
class Task {
public:
    /// Asks the work to end early. Its result, usually an error that says it was cancelled, is still delivered.
    void requestStop() const { m_state->stop.request_stop(); }
    /// Asks the work to end early, and drops its result. If the work has not begun yet, it never runs.
    void cancel() const {
        m_state->isCancelled = true;
        requestStop();
    }

private:
    friend class TaskQueue;

    struct State {
        std::stop_source stop;
        std::atomic<bool> isCancelled = false;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

/// Runs tasks one after the other on a background thread, and delivers their results on the thread that owns the queue.
/// All background work of the editor goes through this class.
///
/// A task returns a continuation, which is the code to run with its result. If a task throws, for example because
/// memory has run out, its error handler is called instead. Neither is called once the queue has been destroyed.
///
/// The destructor waits for the tasks. So declare a queue after every member that its tasks use.
class TaskQueue final : public QObject {
    Q_OBJECT

public:
    using Continuation = std::function<void()>;
    using ErrorHandler = std::function<void(const Error&)>;

    explicit TaskQueue(QObject* parent = nullptr);
    ~TaskQueue() override;

    /// Queues work that can be stopped through the returned handle. Destroying the queue stops it too.
    Task start(std::function<Continuation(const std::stop_token&)> work, ErrorHandler onError = {});
    /// Queues work that always runs to its end, such as writing a file.
    void add(std::function<Continuation()> work, ErrorHandler onError = {});
    /// Returns true until every queued task has ended and its result has been delivered.
    [[nodiscard]] bool isBusy() const { return m_pendingCount > 0; }

private:
    int m_pendingCount = 0;
    std::stop_source m_shutdown;
    QThreadPool m_thread;
};

} // namespace wadwright
