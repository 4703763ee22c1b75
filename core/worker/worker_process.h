#pragma once

#include "core/base/error.h"
#include "core/worker/worker_role.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <stop_token>

namespace wadwright {

/// The parent's side of a worker process. Its calls block, need no event loop, and must all be made from the same
/// thread. Destroying this object kills the worker.
class WorkerProcess {
public:
    explicit WorkerProcess(const WorkerRole& role);
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;
    ~WorkerProcess();

    /// Queues a message. It is written to the worker while `receive` waits.
    void send(const QByteArray& message);
    /// Waits for the next message. The worker's memory may be corrupt, so the caller must validate the message. An
    /// error is a phrase such as "the script crashed", and the worker cannot be used after one.
    [[nodiscard]] Result<QByteArray> receive(const std::stop_token& stop,
                                             QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Returns the error to report for a message that fails validation.
    [[nodiscard]] std::unexpected<Error> invalidMessageError() const;

private:
    [[nodiscard]] Result<QByteArray> read(qint64 size, const std::stop_token& stop, QDeadlineTimer deadline);
    [[nodiscard]] std::unexpected<Error> exitError() const;

    const WorkerRole& m_role;
    QProcess m_process;
};

} // namespace wadwright
