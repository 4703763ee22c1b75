#pragma once

#include "core/edit/document.h"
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
    /// The map as it is edited; the scene runs on a copy that follows it. Null until the first scene is set.
    [[nodiscard]] Document* document() const { return m_document.get(); }
    /// With a new document of the scene's map, which is made here if none is given. The camera goes to the start.
    void setScene(std::unique_ptr<Scene> scene, std::unique_ptr<Document> document = nullptr);
    /// Keeps the document and the view. The scene must be of the document's map, but for the edits in `missed`, which
    /// is read after `sceneEnding`.
    void remakeScene(std::unique_ptr<Scene> scene, const ChangeSet& missed);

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
    /// Whether the window is in the Inspect workspace.
    void setInspecting(bool inspecting);
    /// Whether the built-in models stand in for the game's sprites while `maySpawn`.
    void setWantsStandIns(bool wanted);
    /// Enemies are spawned and killed only while inspecting or simulating.
    [[nodiscard]] bool maySpawn() const { return m_inspecting || m_simulating; }
    void setRoomStreaming(bool on);
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool playing);
    void runOneTic();
    [[nodiscard]] const Inspection& inspection() const { return m_inspection; }
    [[nodiscard]] const SharedSelection& selection() const { return m_inspection.selection; }
    void select(const SharedSelection& selection);
    /// If it is just one.
    [[nodiscard]] std::optional<LinedefId> selectedLine() const;
    /// Takes the camera to a clear view of the selection, and the 2D view to its elements.
    void goToSelection();
    /// The verdict on the instances, which may be null. With a staging, they are drawn in place of the scene's own.
    void show(std::shared_ptr<const Moment> moment, const std::optional<Staging>& staging);
    /// As Population::observe. A new scene is not observed.
    void observeInstances(Population::Observer observer);

    /// Whether a plain click in the 3D view spawns and kills, or selects.
    [[nodiscard]] bool clickSpawns() const { return m_clickSpawns && maySpawn(); }
    void setClickSpawns(bool on) { m_clickSpawns = on; }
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
    /// The living enemy in the lowest slot, or in the highest.
    void killAtEnd(bool last);
    void killSelected();
    void trigger(LinedefId line);
    /// As "linedef 12 (Door opens)".
    [[nodiscard]] QString describe(LinedefId line) const;

Q_SIGNALS:
    /// Whatever points into the scene must let go of it.
    void sceneEnding();
    void documentReplaced();
    void sceneReplaced(bool keptView);
    /// After the scene has followed.
    void mapEdited(const ChangeSet& changes);
    /// Anything within the scene.
    void sceneChanged();
    void cameraMoved();
    void optionsChanged();
    void selectionChanged();
    /// By `goToSelection`.
    void selectionSought();
    /// The frame on show, or the verdict on it.
    void inspectionChanged();
    void layoutChanged();
    /// Inspecting or simulating has begun or ended.
    void modeChanged();
    void batchesRebuilt();
    /// What a command did, or why it did nothing.
    void reported(const QString& message);

private:
    /// No document to keep the one there is.
    void install(std::unique_ptr<Scene> scene, std::unique_ptr<Document> document, const ChangeSet& missed);
    void follow(const ChangeSet& changes);
    void applyStandIns();
    void catchUp();
    void announceRoom();
    /// Says so if a trace is on show, since nothing that is done to the scene's instances would be seen.
    bool refusesForTrace();
    /// Batches and ranges are numbered anew by a build.
    void forgetBatches();

    std::unique_ptr<Scene> m_scene;
    std::unique_ptr<Document> m_document;
    Document::Subscription m_edits;
    Camera m_camera;
    ViewOptions m_options{.overlays = true};
    Strategy m_strategy = Strategy::Merged;
    LayoutKind m_layout = LayoutKind::Pooled;
    bool m_simulating = false;
    bool m_inspecting = false;
    bool m_wantsStandIns = true;
    bool m_streamsRooms = false;
    Inspection m_inspection;
    bool m_clickSpawns = false;
    ModelId m_chosenModel = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_ticsRun = 0;
};

} // namespace wadwright
