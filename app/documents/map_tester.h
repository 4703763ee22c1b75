#pragma once

#include "app/window/status_task.h"
#include "app/window/window_context.h"
#include "core/play/engine_process.h"
#include "core/play/test_play.h"

namespace wadwright {

/// Implements Test Map: it saves the current map to a temporary WAD and starts an engine with it. Starting another test
/// or closing the window ends the running engine.
class MapTester final : public QObject {
    Q_OBJECT

public:
    explicit MapTester(const WindowContext& context);

    void test(bool fromCamera);

private:
    [[nodiscard]] Result<PlayRequest> makeRequest(bool fromCamera) const;
    void launch(const TestPlay& play);
    void endEngine();
    void postFailure(const QString& message);

    WindowContext m_context;
    std::shared_ptr<const QTemporaryDir> m_folder; ///< This folder holds the WAD that the engine reads.
    std::unique_ptr<EngineProcess> m_engineProcess;
    QByteArray m_output; ///< This is the most recent part of the engine's output.
    StatusTask m_prepareTask;
};

} // namespace wadwright
