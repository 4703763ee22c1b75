#pragma once

#include "app/window/background_job.h"
#include "app/window/window_parts.h"
#include "core/play/engine_process.h"
#include "core/play/test_play.h"

namespace wadwright {

/// Plays the map as it is now in an engine, from a temporary WAD. A new test ends the last, and so does the window's
/// end.
class MapTester final : public QObject {
    Q_OBJECT

public:
    explicit MapTester(const WindowParts& parts);

    void test(bool fromCamera);

private:
    [[nodiscard]] Result<PlayRequest> makeRequest(bool fromCamera) const;
    void launch(const TestPlay& play);
    void endEngine();
    void postFailure(const QString& message);

    WindowParts m_parts;
    std::shared_ptr<const QTemporaryDir> m_folder; ///< Of the WAD that the engine reads.
    std::unique_ptr<EngineProcess> m_engine;
    QByteArray m_output; ///< The end of what it has printed.
    BackgroundJob m_job;
};

} // namespace wadwright
