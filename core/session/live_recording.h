#pragma once

#include "core/scene/inspection/scene_recorder.h"

#include <QObject>

namespace wadwright {

class MapSession;

/// Records a session's scene into a history. Every change of the instances or of the level's buffers is a frame, and so
/// is every edit.
class LiveRecording final : public QObject {
    Q_OBJECT

public:
    explicit LiveRecording(MapSession& session);
    ~LiveRecording() override;

    /// Call this for each new scene. Restarting the level continues the same history. Another map gets a new one,
    /// because the old frames would show things inside its walls.
    void followScene(bool keptDocument, std::size_t memoryLimit);
    /// When recording resumes after a gap, it continues as if a new level had been loaded.
    void setRecording(bool on);
    [[nodiscard]] bool isRecording() const { return m_isRecording; }
    /// Returns null until there is a scene.
    [[nodiscard]] const std::shared_ptr<History>& history() const { return m_history; }

Q_SIGNALS:
    void framesAppended();

private:
    void observe();
    void beginFrame(std::vector<GameEvent> events, double layoutMilliseconds);
    /// Appends the frame that has been begun. That is put off until it is known whether an edit caused it.
    void endFrame();
    void onSceneEdited();
    void onSceneChanged();

    MapSession& m_session;
    bool m_isRecording = false;
    std::shared_ptr<History> m_history;
    SceneRecorder m_recorder;
    std::vector<std::string> m_modelNames;
    std::optional<StoredFrame> m_frame;
    double m_layoutMilliseconds = 0;
    bool m_hasNewFrames = false;
    std::size_t m_undoPosition = 0; ///< The document's position in its undo history before the next edit.
};

} // namespace wadwright
