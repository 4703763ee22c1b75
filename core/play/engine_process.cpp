#include "core/play/engine_process.h"

#include <QTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace wadwright {
namespace {

constexpr int graceMilliseconds = 500;

} // namespace

#ifdef Q_OS_UNIX

void EngineProcess::launch(const QStringList& command) {
    m_guard.setChildProcessModifier([] {
        ::setpgid(0, 0);
        std::signal(SIGTERM, SIG_IGN);
        std::signal(SIGHUP, SIG_IGN);
    });
    m_guard.start("/bin/sh", {"-c", "read -r line; kill -s TERM -- -$$; sleep 0.5; kill -s KILL -- -$$"});
    m_guard.waitForStarted();
    setChildProcessModifier([group = static_cast<pid_t>(m_guard.processId())] { ::setpgid(0, group); });
    setStandardInputFile(nullDevice());
    start(command.front(), command.sliced(1));
}

void EngineProcess::endAndDeleteLater() {
    connect(&m_guard, &QProcess::finished, this, &QObject::deleteLater);
    m_guard.closeWriteChannel();
}

EngineProcess::~EngineProcess() {
    const QSignalBlocker silence(this);
    m_guard.disconnect(this);
    if (state() != NotRunning) {
        m_guard.closeWriteChannel();
        m_guard.waitForFinished(2 * graceMilliseconds);
    }
    // As long as the guard process exists, its process group id cannot be reused by another group.
    if (const auto group = static_cast<pid_t>(m_guard.processId()); group > 0) {
        ::kill(-group, SIGKILL);
        m_guard.waitForFinished();
    }
    if (state() != NotRunning) {
        kill();
        waitForFinished();
    }
}

#else

void EngineProcess::launch(const QStringList& command) {
    setStandardInputFile(nullDevice());
    start(command.front(), command.sliced(1));
}

void EngineProcess::endAndDeleteLater() {
    terminate();
    QTimer::singleShot(graceMilliseconds, this, [this] {
        kill();
        deleteLater();
    });
}

EngineProcess::~EngineProcess() {
    const QSignalBlocker silence(this);
    terminate();
    waitForFinished(graceMilliseconds);
}

#endif

} // namespace wadwright
