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
    m_watchdog.setChildProcessModifier([] {
        ::setpgid(0, 0);
        std::signal(SIGTERM, SIG_IGN);
        std::signal(SIGHUP, SIG_IGN);
    });
    m_watchdog.start("/bin/sh", {"-c", "read -r line; kill -s TERM -- -$$; sleep 0.5; kill -s KILL -- -$$"});
    m_watchdog.waitForStarted();
    setChildProcessModifier([group = static_cast<pid_t>(m_watchdog.processId())] { ::setpgid(0, group); });
    setStandardInputFile(nullDevice());
    start(command.front(), command.sliced(1));
}

void EngineProcess::endAndDeleteLater() {
    connect(&m_watchdog, &QProcess::finished, this, &QObject::deleteLater);
    m_watchdog.closeWriteChannel();
}

EngineProcess::~EngineProcess() {
    const QSignalBlocker signalBlocker(this);
    m_watchdog.disconnect(this);
    if (state() != NotRunning) {
        m_watchdog.closeWriteChannel();
        m_watchdog.waitForFinished(2 * graceMilliseconds);
    }
    // As long as the watchdog process exists, its process group id cannot be reused by another group.
    if (const auto group = static_cast<pid_t>(m_watchdog.processId()); group > 0) {
        ::kill(-group, SIGKILL);
        m_watchdog.waitForFinished();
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
    const QSignalBlocker signalBlocker(this);
    terminate();
    waitForFinished(graceMilliseconds);
}

#endif

} // namespace wadwright
