#include "core/session/spawner.h"

#include "core/session/map_session.h"

#include <glm/trigonometric.hpp>

namespace wadwright {

Scene& Spawner::scene() const {
    return *m_session.m_scene;
}

QString Spawner::modelName(ModelId model) const {
    return QString::fromStdString(scene().models()[model].name);
}

bool Spawner::clickSpawns() const {
    return m_clickSpawns && m_session.simulation().canSpawn();
}

void Spawner::onSceneReplaced(ModelId oldModelCount) {
    const ModelId count = scene().models().size();
    if (count > oldModelCount)
        m_chosenModel = oldModelCount;
    else if (m_chosenModel >= count)
        m_chosenModel = 0;
}

void Spawner::reportNewModels() {
    const QString message = m_session.simulation().canSpawn()
                                ? tr("The new models are in the Spawn list. Ctrl+click in the 3D view to place %1")
                                : tr("The new models are in the Models panel. Choose there which things use %1");
    m_session.report(message.arg(modelName(m_chosenModel)));
}

bool Spawner::checkNoTrace() {
    const bool showsTrace = m_session.view().inspectorState().showsTrace();
    if (showsTrace)
        m_session.report(tr("A trace is open. Close it to spawn and kill"));
    return !showsTrace;
}

void Spawner::spawn(glm::dvec2 position) {
    if (!checkNoTrace())
        return;
    const glm::dvec2 toCamera = glm::dvec2(m_session.view().camera().position) - position;
    const auto angle = static_cast<float>(glm::degrees(std::atan2(toCamera.y, toCamera.x)));
    const auto handle = scene().spawn(m_chosenModel, position, angle);
    if (!handle)
        return;
    Q_EMIT m_session.sceneChanged();
    m_session.report(
        tr("Spawned %1 in slot %2")
            .arg(modelName(m_chosenModel), QString::number(scene().actors().layout().slotOf(*handle).value())));
}

void Spawner::spawnMany(std::size_t count) {
    if (!checkNoTrace())
        return;
    const std::size_t spawned = scene().spawnMany(m_chosenModel, count, glm::dvec2(m_session.view().camera().position));
    Q_EMIT m_session.sceneChanged();
    m_session.report(spawned == 0 ? tr("There is no floor under the camera to spawn on")
                                  : tr("Spawned %1").arg(spawned));
}

void Spawner::killEnemy(Handle enemy) {
    const ActorList& actors = scene().actors();
    const QString name = modelName(actors.find(enemy)->model);
    const QString slot = QString::number(actors.layout().slotOf(enemy).value());
    // While the clock is paused, the death animation would never end, so the enemy is removed at once.
    scene().kill({&enemy, 1}, !m_session.simulation().isPlaying());
    Q_EMIT m_session.sceneChanged();
    m_session.report(tr("Killed %1 in slot %2").arg(name, slot));
}

void Spawner::killAtEnd(bool last) {
    if (!checkNoTrace())
        return;
    const std::vector<Handle> enemies = scene().actors().livingEnemies();
    const auto slotOf = [this](Handle enemy) { return scene().actors().layout().slotOf(enemy).value(); };
    if (enemies.empty())
        m_session.report(tr("No enemy is alive"));
    else
        killEnemy(last ? std::ranges::max(enemies, {}, slotOf) : std::ranges::min(enemies, {}, slotOf));
}

void Spawner::killSelected() {
    if (!checkNoTrace())
        return;
    const ActorList& actors = scene().actors();
    const auto handle = m_session.selection().entity.and_then([&](EntityId id) { return actors.handleOf(id); });
    if (handle && actors.find(*handle)->isAlive())
        killEnemy(*handle);
    else
        m_session.report(tr("Select a living enemy first"));
}

void Spawner::killMany(std::size_t count) {
    if (!checkNoTrace())
        return;
    const std::size_t killed = scene().kill(scene().randomEnemies(count), !m_session.simulation().isPlaying());
    Q_EMIT m_session.sceneChanged();
    m_session.report(killed == 0 ? tr("No enemy is alive") : tr("Killed %1").arg(killed));
}

} // namespace wadwright
