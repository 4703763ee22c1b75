#pragma once

#include "core/base/error.h"

#include <QThreadPool>

#include <functional>

namespace wadwright {

/// Does work that cannot be cancelled, in order, on a thread of its own. Destroying it waits for all that was added.
class TaskQueue final : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;
    using Failed = std::function<void(const Error&)>;

    explicit TaskQueue(QObject* parent);

    /// What `work` returns is then called on the UI thread, unless it is empty or the queue has gone. If `work`
    /// throws, as when memory runs out, `failed` is called there instead.
    void add(std::function<Then()> work, Failed failed = {});
    [[nodiscard]] bool isBusy() const { return m_pending > 0; }

private:
    int m_pending = 0;
    QThreadPool m_worker;
};

} // namespace wadwright
