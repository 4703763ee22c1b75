#pragma once

#include "app/script/script.h"
#include "app/window/status_task.h"
#include "app/window/window_context.h"

#include <QMutex>

class QDockWidget;
class QPlainTextEdit;

namespace wadwright {

/// Runs scripts on the document in the background. Their output goes to the Console dock, which opens when they print.
class ScriptRunner final : public QObject {
    Q_OBJECT

public:
    /// The dock becomes a tab behind `neighbour`.
    ScriptRunner(const WindowContext& context, QDockWidget& neighbour);

    /// Reads the script file and runs it.
    void run(const QString& path);
    [[nodiscard]] QDockWidget* dock() const { return m_dock; }

private:
    /// Queues a line of output. It may be called on any thread. If there are too many lines, the oldest are dropped.
    void print(const QString& line);
    void showPrinted();
    void finish(const Result<ScriptEdit>& edit);

    WindowContext m_context;
    QPlainTextEdit* m_console;
    QDockWidget* m_dock;
    QMutex m_mutex;
    QStringList m_printed; ///< These lines have not been displayed yet.
    QTimer m_showTimer;
    bool m_isForThisDocument = false;
    /// It is declared last, so that the script ends before the members that it prints to are destroyed.
    StatusTask m_job;
};

} // namespace wadwright
