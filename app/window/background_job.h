#pragma once

#include "core/base/error.h"

#include <QWidget>

#include <functional>
#include <thread>

class QLabel;

namespace wadwright {

class StatusLine;

/// Runs one piece of work at a time on a thread of its own, with a progress bar and Cancel in the status line.
/// Destroying it stops the work and waits for it.
class BackgroundJob final : public QWidget {
    Q_OBJECT

public:
    /// Runs on the thread, and returns what is then to be done on the UI thread.
    using Work = std::function<std::function<void()>(const std::stop_token&)>;
    /// Called on the UI thread instead if the work throws, as when memory runs out.
    using Failed = std::function<void(const Error&)>;

    /// The button is named "`id`.cancel".
    BackgroundJob(StatusLine& status, const QString& id);

    /// It must not be running.
    void start(const QString& title, Work work, const Failed& failed = {});
    void cancel() { m_thread.request_stop(); }
    [[nodiscard]] bool isRunning() const { return m_thread.joinable(); }

private:
    QLabel* m_title;
    std::jthread m_thread;
};

} // namespace wadwright
