#include "views/panels/task_queue.h"

#include "core/base/guarded.h"

namespace wadwright {

TaskQueue::TaskQueue(QObject* parent) : QObject(parent) {
    m_worker.setMaxThreadCount(1);
}

void TaskQueue::add(std::function<Then()> work, Failed failed) {
    ++m_pending;
    m_worker.start([this, work = std::move(work), failed = std::move(failed)] {
        QMetaObject::invokeMethod(this, [this, failed, then = guarded(work)] {
            --m_pending;
            if (then && *then)
                (*then)();
            else if (!then && failed)
                failed(then.error());
        });
    });
}

} // namespace wadwright
