#pragma once

#include "core/scene/scene.h"

#include <QCoreApplication>

namespace wadwright {

class MapSession;

/// Holds the commands that spawn and kill enemies in a session's scene. They never change the map. Each one reports
/// what it did, or why it did nothing.
class Spawner {
    Q_DECLARE_TR_FUNCTIONS(Spawner)

public:
    explicit Spawner(MapSession& session) : m_session(session) {}

    /// Returns true if a plain click in the 3D view spawns and kills, and false if it selects.
    [[nodiscard]] bool clickSpawns() const;
    void setClickSpawns(bool on) { m_clickSpawns = on; }
    /// Returns the model that new enemies get.
    [[nodiscard]] ModelId chosenModel() const { return m_chosenModel; }
    void chooseModel(ModelId model) { m_chosenModel = model; }

    /// Spawns one enemy, which faces the camera.
    void spawn(glm::dvec2 position);
    /// Spawns enemies around the camera.
    void spawnMany(std::size_t count);
    /// The enemy must be alive.
    void killEnemy(Handle enemy);
    /// Kills enemies that are chosen at random.
    void killMany(std::size_t count);
    /// Kills the living enemy in the highest slot if `last` is true, and otherwise the one in the lowest slot.
    void killAtEnd(bool last);
    void killSelected();

private:
    friend class MapSession;

    /// Called for each new scene. If it has more models than the previous one, the first new model is chosen.
    void onSceneReplaced(ModelId oldModelCount);
    void reportNewModels();
    [[nodiscard]] Scene& scene() const;
    [[nodiscard]] QString modelName(ModelId model) const;
    /// Returns false, and tells the user why, while a trace hides the scene's own instances.
    bool checkNoTrace();

    MapSession& m_session;
    bool m_clickSpawns = false;
    ModelId m_chosenModel = 0;
};

} // namespace wadwright
