#pragma once

#include <QProcess>

namespace wadwright {

/// Runs an engine. The program is often a wrapper script, so the processes that it starts are managed too. All of them
/// end when this object is destroyed. On Unix they also end if the editor crashes or is killed.
class EngineProcess final : public QProcess {
public:
    EngineProcess() = default;
    /// Blocks briefly if the engine is still running.
    ~EngineProcess() override;

    /// `command` is the program followed by its arguments.
    void launch(const QStringList& command);

    /// Asks the processes to exit and kills them after half a second, without blocking. This object then deletes
    /// itself.
    void endAndDeleteLater();

private:
    /// On Unix, this is the leader of the engine's process group. It kills the group when its standard input closes.
    QProcess m_watchdog;
};

} // namespace wadwright
