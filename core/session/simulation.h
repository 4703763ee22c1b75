#pragma once

#include "core/scene/scene.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace wadwright {

class MapSession;

/// Runs a session's scene at 35 tics a second. The clock always animates textures and models. Monsters, doors and lifts
/// move by themselves only while simulating. The settings here also apply to every later scene of the session.
class Simulation final : public QObject {
    Q_OBJECT

public:
    explicit Simulation(MapSession& session);

    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool playing);
    void runOneTic();

    /// Turning this off does not stop the current scene. Restart the level to put everything back.
    void setSimulating(bool simulating);
    /// Tells the simulation whether the window is in the Inspect workspace.
    void setInspecting(bool inspecting);
    /// Enemies can be spawned and killed only while inspecting or simulating.
    [[nodiscard]] bool canSpawn() const { return m_isInspecting || m_isSimulating; }
    /// Chooses whether the stand-ins, which are built-in models, replace the game's sprites while `canSpawn` is true.
    void setWantsStandIns(bool on);

    [[nodiscard]] LayoutKind layout() const { return m_layout; }
    void setLayout(LayoutKind layout);
    /// With room streaming, only the things of the room that the player is in have instances.
    void setRoomStreaming(bool on);
    void movePlayer(glm::vec3 position);
    /// Works like `ActorList::observe`. Call it again for each new scene.
    void observeInstances(ActorList::Observer observer);

    /// Activates the linedef's special as a player would, and reports what happened.
    void trigger(LinedefId line);

Q_SIGNALS:
    void layoutChanged();
    /// Inspecting or simulating was turned on or off.
    void modeChanged();

private:
    friend class MapSession;

    /// Applies this object's settings to a new scene.
    void onSceneReplaced();
    [[nodiscard]] Scene* scene() const;
    void applyStandIns();
    void runDueTics();
    void reportRoom();

    MapSession& m_session;
    LayoutKind m_layout = LayoutKind::Pooled;
    bool m_isSimulating = false;
    bool m_isInspecting = false;
    bool m_wantsStandIns = true;
    bool m_streamsRooms = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_ticsRun = 0;
};

/// Returns a text such as "linedef 12 (Door (open, stay))".
[[nodiscard]] QString describeLinedef(const Scene& scene, LinedefId line);

} // namespace wadwright
