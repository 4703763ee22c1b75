#include "core/worker/worker_process.h"

#include <QtEndian>

#include <csignal>

namespace wadwright {
namespace {

constexpr int pollInterval = 20; // ms

} // namespace

WorkerProcess::WorkerProcess(const WorkerRole& role) : m_role(role) {
#ifdef __SANITIZE_ADDRESS__
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
#else
    m_process.setStandardErrorFile(QProcess::nullDevice());
#endif
    // /proc/self/exe is the running executable even after an upgrade has replaced its file, so both sides use the same
    // protocol.
    m_process.start("/proc/self/exe", role.arguments());
    m_process.waitForStarted();
}

WorkerProcess::~WorkerProcess() {
    m_process.kill();
    m_process.waitForFinished();
}

void WorkerProcess::send(const QByteArray& message) {
    if (m_process.state() == QProcess::NotRunning)
        return;
    const MessageLength length = message.size();
    m_process.write(reinterpret_cast<const char*>(&length), sizeof length);
    m_process.write(message);
}

Result<QByteArray> WorkerProcess::receive(const std::stop_token& stop, QDeadlineTimer deadline) {
    return read(sizeof(MessageLength), stop, deadline).and_then([&](const QByteArray& head) -> Result<QByteArray> {
        const auto length = qFromUnaligned<MessageLength>(head.constData());
        if (length < 0 || length > m_role.maxBytes())
            return invalidMessageError();
        return read(length, stop, deadline);
    });
}

std::unexpected<Error> WorkerProcess::invalidMessageError() const {
    return fail("{} returned damaged data", m_role.subject());
}

Result<QByteArray> WorkerProcess::read(qint64 size, const std::stop_token& stop, QDeadlineTimer deadline) {
    QByteArray bytes;
    bytes.reserve(size);
    while (!stop.stop_requested()) {
        if (const qint64 ready = std::min(m_process.bytesAvailable(), size - bytes.size()); ready > 0)
            bytes += m_process.read(ready);
        if (bytes.size() == size)
            return bytes;
        if (m_process.state() == QProcess::NotRunning)
            return exitError();
        if (deadline.hasExpired())
            return fail("{} did not finish in time", m_role.subject());
        m_process.waitForReadyRead(pollInterval);
    }
    return fail("{} was cancelled", m_role.subject());
}

std::unexpected<Error> WorkerProcess::exitError() const {
    const std::string_view subject = m_role.subject();
    if (m_process.error() == QProcess::FailedToStart)
        return fail("{} could not be started: {}", subject, m_process.errorString().toStdString());
    // After a crash, the exit code is the signal number.
    const int code = m_process.exitCode();
    const bool exited = m_process.exitStatus() == QProcess::NormalExit;
    if (exited && code == static_cast<int>(WorkerExit::OverMemoryLimit))
        return fail("{} needed more than {} MiB of memory", subject, m_role.maxBytes() >> 20);
    if (exited && code == static_cast<int>(WorkerExit::OutOfMemory))
        return fail("{} ran out of memory", subject);
    if (!exited && code == SIGKILL)
        return fail("{} was killed, probably for lack of memory", subject);
    return fail("{} crashed", subject);
}

} // namespace wadwright
