#pragma once

#include "core/background/task_queue.h"
#include "core/instance/layouts.h"
#include "core/trace/history/history.h"

#include <QObject>
#include <QTimer>

#include <condition_variable>

namespace wadwright {

/// Returns whether the file has the extension of a trace, or starts with a trace header.
[[nodiscard]] bool isTrace(const QString& path);

/// Loads a trace into a history on a worker thread, and keeps reading as the file grows. If the engine restarts the
/// file, a new history is created. A scenario, which has events but no matrices, is replayed through a layout.
class TraceLoader final : public QObject {
    Q_OBJECT

public:
    struct State {
        std::shared_ptr<History> history; ///< This is null until the header has been read.
        std::size_t frames = 0;
        int percentRead = 0;
        bool hasCaughtUp = false; ///< Whether reading has reached the end of the file once, or has failed.
        bool isScenario = false;
        std::string error; ///< Nothing more is read after an error.
        std::string waitingFor;
        std::vector<std::string> warnings;

        friend bool operator==(const State&, const State&) = default;
    };

    TraceLoader(const QString& path, LayoutKind scenarioLayout, std::size_t cap);

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Returns the state as of the last `changed` signal.
    [[nodiscard]] const State& state() const { return m_displayedState; }

Q_SIGNALS:
    void changed(const TraceLoader::State& before);

private:
    /// Reads the trace until the file is restarted, an error occurs, or a stop is requested.
    Result<> read(LayoutKind scenarioLayout, std::size_t cap, const std::stop_token& stop);
    void publish(const State& state);

    QString m_path;
    State m_displayedState;
    QTimer m_poll;
    std::mutex m_mutex;
    std::condition_variable_any m_pollWait;
    State m_latest;
    TaskQueue m_tasks;
};

} // namespace wadwright
