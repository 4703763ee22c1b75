#pragma once

#include <QProcess>

namespace wadwright {

/// An engine, and whatever it starts: the program is often a wrapper script. All of them end with this object. On
/// Unix they also end if this program crashes or is killed.
class EngineProcess final : public QProcess {
public:
    EngineProcess() = default;
    /// Waits for a moment if the engine is running.
    ~EngineProcess() override;

    /// The program, then its arguments.
    void launch(const QStringList& command);

    /// Asks them to end and kills them after a moment, without waiting. It then deletes itself.
    void endAndDeleteLater();

private:
    /// On Unix, the leader of the engine's process group. It ends the group when its standard input closes.
    QProcess m_guard;
};

} // namespace wadwright
