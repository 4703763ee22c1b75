#pragma once

#include "app/window/window_context.h"
#include "core/background/task_queue.h"
#include "core/recovery/journal.h"

#include <QMainWindow>

namespace wadwright {

/// Offers to recover the unsaved edits in the journals that a crash has left behind.
class RecoveryPrompt final : public QObject {
    Q_OBJECT

public:
    explicit RecoveryPrompt(const WindowContext& context) : m_context(context) {}

    /// Asks about each abandoned journal in turn, until the user recovers one.
    void offer(const std::function<void()>& ifNone = {});

private:
    void offerFrom(std::vector<AbandonedJournal> journals);

    WindowContext m_context;
    TaskQueue m_tasks{&m_context.window};
};

} // namespace wadwright
