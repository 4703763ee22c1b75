#include "core/background/task_queue.h"

#include "core/base/guarded.h"

namespace wadwright {

TaskQueue::TaskQueue(QObject* parent) : QObject(parent) {
    m_thread.setMaxThreadCount(1);
}

TaskQueue::~TaskQueue() {
    m_shutdown.request_stop();
    m_thread.waitForDone();
}

Task TaskQueue::start(std::function<Continuation(const std::stop_token&)> work, ErrorHandler onError) {
    Task task;
    ++m_pendingCount;
    m_thread.start([this, state = task.m_state, work = std::move(work), onError = std::move(onError)] {
        const std::stop_callback stopOnShutdown(m_shutdown.get_token(), [&] { state->stop.request_stop(); });
        auto result = guarded([&] { return state->isCancelled ? Continuation() : work(state->stop.get_token()); });
        QMetaObject::invokeMethod(this, [this, state, onError, result = std::move(result)] {
            --m_pendingCount;
            if (state->isCancelled)
                return;
            if (result && *result)
                (*result)();
            else if (!result && onError)
                onError(result.error());
        });
    });
    return task;
}

void TaskQueue::add(std::function<Continuation()> work, ErrorHandler onError) {
    start([work = std::move(work)](const std::stop_token&) { return work(); }, std::move(onError));
}

} // namespace wadwright
