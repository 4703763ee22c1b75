#pragma once

#include "core/scene/draw_list.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace wadwright {

/// The scene on screen and what all views share about it: its clock, the camera, the selection. Views change it
/// through this and hear of changes from it.
class LiveScene final : public QObject {
    Q_OBJECT

public:
    explicit LiveScene(QObject* parent = nullptr);

    /// Null until the first is set.
    [[nodiscard]] const Scene* scene() const { return m_scene.get(); }
    /// The camera goes to the start, unless `keepView`.
    void setScene(std::unique_ptr<Scene> scene, bool keepView);

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    [[nodiscard]] const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);
    [[nodiscard]] Strategy strategy() const { return m_strategy; }
    void setStrategy(Strategy strategy);
    void compact();
    [[nodiscard]] LayoutKind layout() const { return m_layout; }
    void setLayout(LayoutKind layout);
    /// For this scene and those after it. Turning it off leaves this one running; load it again to put all back.
    void setSimulating(bool simulating);
    void setRoomStreaming(bool on);
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool playing);
    [[nodiscard]] std::optional<LinedefId> selectedLine() const { return m_selectedLine; }
    void selectLine(std::optional<LinedefId> line);
    /// The model that a click spawns.
    [[nodiscard]] ModelId chosenModel() const { return m_chosenModel; }
    void chooseModel(ModelId model) { m_chosenModel = model; }

    /// Facing the camera.
    void spawn(glm::dvec2 position);
    /// Around the camera.
    void spawnMany(std::size_t count);
    /// It must be alive.
    void killEnemy(Handle enemy);
    /// Picked at random.
    void killMany(std::size_t count);
    void trigger(LinedefId line);
    /// As "linedef 12: door, opens and closes".
    [[nodiscard]] QString describe(LinedefId line) const;

Q_SIGNALS:
    void sceneReplaced(bool keptView);
    /// Anything within the scene.
    void sceneChanged();
    void cameraMoved();
    void optionsChanged();
    void selectionChanged();
    /// What a command did, or why it did nothing.
    void reported(const QString& message);

private:
    void catchUp();
    void announceRoom();

    std::unique_ptr<Scene> m_scene;
    Camera m_camera;
    ViewOptions m_options{.overlays = true};
    Strategy m_strategy = Strategy::Merged;
    LayoutKind m_layout = LayoutKind::Pooled;
    bool m_simulating = false;
    bool m_streamsRooms = false;
    std::optional<LinedefId> m_selectedLine;
    ModelId m_chosenModel = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_ticsRun = 0;
};

} // namespace wadwright
