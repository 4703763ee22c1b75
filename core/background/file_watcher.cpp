#include "core/background/file_watcher.h"

#include <QGuiApplication>
#include <QSet>

namespace wadwright {

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    constexpr std::chrono::milliseconds quietTime{250};
    m_delay.setSingleShot(true);
    m_delay.setInterval(quietTime);
    m_delay.callOnTimeout(this, &FileWatcher::checkDue);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, &FileWatcher::scheduleCheck);
    // Network drives report no changes, and the system limits how many files can be watched. So the files are also
    // checked whenever the user returns to the editor.
    if (const auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        connect(application, &QGuiApplication::applicationStateChanged, this, &FileWatcher::scheduleCheck);
}

void FileWatcher::watch(const QStringList& paths) {
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    const QSet<QString> before(watched.begin(), watched.end());
    const QSet<QString> requested(paths.begin(), paths.end());
    if (const QStringList removed = (before - requested).values(); !removed.isEmpty())
        m_watcher.removePaths(removed);
    // A newly watched file may have changed between the last check and now.
    if (const QStringList added = (requested - before).values();
        !added.isEmpty() && m_watcher.addPaths(added).size() < added.size())
        scheduleCheck();
}

void FileWatcher::scheduleCheck() {
    // Each change restarts the delay, but a folder that never stops changing must not put the check off for ever.
    constexpr std::chrono::seconds maxDelay{2};
    if (!m_delay.isActive())
        m_deadline.setRemainingTime(maxDelay);
    if (!m_deadline.hasExpired())
        m_delay.start();
}

} // namespace wadwright
