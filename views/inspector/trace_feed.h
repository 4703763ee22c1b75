#pragma once

#include "core/instance/layouts.h"
#include "core/trace/history.h"

#include <QObject>
#include <QTimer>

#include <condition_variable>
#include <thread>

namespace wadwright {

/// Whether the file is named as a trace is, or begins as one does.
[[nodiscard]] bool isTrace(const QString& path);

/// Reads a trace into a history off the UI thread, and goes on as the file grows. If the engine starts the file again,
/// there is a new history. A scenario, which has no matrices, is played through a layout.
class TraceFeed final : public QObject {
    Q_OBJECT

public:
    struct State {
        std::shared_ptr<History> history; ///< Null until the header is read.
        std::size_t frames = 0;
        int percentRead = 0;
        bool hasCaughtUp = false; ///< It has been at the file's end, or cannot go on.
        bool isScenario = false;
        std::string error; ///< After one, nothing more is read.
        std::string waitingFor;
        std::vector<std::string> warnings;

        friend bool operator==(const State&, const State&) = default;
    };

    TraceFeed(const QString& path, LayoutKind forScenario, std::size_t cap);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// As of the last `changed`.
    [[nodiscard]] const State& state() const { return m_shown; }

Q_SIGNALS:
    void changed(const TraceFeed::State& before);

private:
    /// Returns when the file has begun anew, or when it is told to stop.
    Result<> read(LayoutKind forScenario, std::size_t cap, const std::stop_token& stop);
    void publish(const State& state);

    QString m_path;
    State m_shown;
    QTimer m_poll;
    std::mutex m_mutex;
    std::condition_variable_any m_sleeper;
    State m_latest;
    std::jthread m_worker; ///< Last, so that it stops before the rest goes.
};

} // namespace wadwright
