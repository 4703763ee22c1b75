#pragma once

#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QTimer>

namespace wadwright {

/// Watches files and folders, and says when it is worth comparing them with what was last read. A program that saves a
/// file writes it in many pieces, so a burst of changes gives one signal, after a short delay.
class FileWatcher final : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Replaces the watched paths. Call it again after each check, because a file that was saved by renaming another
    /// file over it is no longer watched.
    void watch(const QStringList& paths);
    /// Emits `checkDue` after the usual delay, as if a file had changed.
    void scheduleCheck();

Q_SIGNALS:
    void checkDue();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    QDeadlineTimer m_deadline;
};

} // namespace wadwright
