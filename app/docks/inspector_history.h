#pragma once

#include "core/background/task_queue.h"
#include "core/session/live_recording.h"
#include "core/session/map_session.h"
#include "views/inspector/timeline/playhead.h"
#include "views/inspector/timeline/trace_loader.h"

namespace wadwright {

/// Supplies the playhead with a frame history, either recorded from the live scene or read from a trace, and makes the
/// views display the frame at the playhead.
class InspectorHistory final : public QObject {
    Q_OBJECT

public:
    explicit InspectorHistory(MapSession& session);

    [[nodiscard]] Playhead& playhead() { return m_playhead; }
    void setRecording(bool on);
    [[nodiscard]] int memoryLimitMebibytes() const { return m_memoryLimitMebibytes; }
    void setMemoryLimitMebibytes(int cap);

    /// Opens a trace. The views do not change until its header has been read. The trace is displayed over the level if
    /// `overLevel` is set, or if the trace names the open map.
    void openTrace(const QString& path, bool overLevel);
    void closeTrace();
    [[nodiscard]] bool hasTrace() const { return m_trace != nullptr; }
    /// Returns the trace's file name, which is empty if there is no trace.
    [[nodiscard]] QString traceName() const;
    [[nodiscard]] bool isScenario() const { return m_trace && m_trace->state().isScenario; }
    /// Returns whether a trace is still being read.
    [[nodiscard]] bool isBusy() const { return m_pendingTrace || (m_trace && !m_trace->state().hasCaughtUp); }
    [[nodiscard]] bool showsLevel() const { return !m_trace || m_isTraceOverLevel; }
    void setShowsLevel(bool on);
    /// Saves the displayed history as a trace, on a worker thread.
    void save(const QString& path);

    /// Describes where the frames come from, how many there are, and how much memory they take.
    [[nodiscard]] QString sourceText() const;

Q_SIGNALS:
    void changed();
    void traceOpened();
    void failed(const QString& cause);
    void warned(const std::vector<std::string>& warnings);

private:
    void onSceneReplaced(bool keptView);
    void showLiveHistory();
    void onLoaderChanged(TraceLoader& loader, const TraceLoader::State& before);
    /// Emits the trace's current warnings. This also clears earlier warnings about a trace that has been closed, or
    /// about an incomplete line that has since been completed.
    void emitWarnings();
    void showPlayheadFrame();
    [[nodiscard]] std::optional<TraceTransform> traceTransformOf(const FrameSnapshot& snapshot);
    [[nodiscard]] std::size_t memoryLimitBytes() const {
        return static_cast<std::size_t>(m_memoryLimitMebibytes) << 20U;
    }

    MapSession& m_session;
    Playhead m_playhead;
    int m_memoryLimitMebibytes = History::defaultCap >> 20U;

    LiveRecording m_live{m_session};
    std::string m_mapName;

    std::unique_ptr<TraceLoader> m_pendingTrace; ///< A trace whose header has not been read yet.
    bool m_opensOverLevel = false;
    std::unique_ptr<TraceLoader> m_trace; ///< The displayed trace. It is null while the live scene is displayed.
    bool m_isTraceOverLevel = false;
    bool m_hasReportedProblem = false;
    QTimer m_incompleteLineTimer;
    std::optional<TraceTransform> m_traceTransform; ///< It is chosen from the first displayed frame that has instances.
    std::optional<Camera> m_levelCamera;            ///< This keeps the level's camera while a trace hides the level.
    TaskQueue m_saveQueue{this};
};

} // namespace wadwright
