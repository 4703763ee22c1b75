#pragma once

#include "core/base/error.h"
#include "core/worker/worker_role.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <stop_token>

namespace wadwright {

/// The parent's side of a worker process. Its calls block, need no event loop, and must all come from one thread.
/// Destroying it kills the worker.
class WorkerProcess {
public:
    explicit WorkerProcess(const WorkerRole& role);
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;
    ~WorkerProcess();

    /// The message is written while `receive` waits.
    void send(const QByteArray& message);
    /// Waits for the next message. The worker may have damaged its memory, so check what the message says. An error
    /// reads as "the script crashed", and after one the worker is of no more use.
    [[nodiscard]] Result<QByteArray> receive(const std::stop_token& stop,
                                             QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// For a message that makes no sense.
    [[nodiscard]] std::unexpected<Error> damagedMessage() const;

private:
    [[nodiscard]] Result<QByteArray> read(qint64 size, const std::stop_token& stop, QDeadlineTimer deadline);
    [[nodiscard]] std::unexpected<Error> whyItEnded() const;

    const WorkerRole& m_role;
    QProcess m_process;
};

} // namespace wadwright
