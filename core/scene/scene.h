#pragma once

#include "core/geometry/camera.h"
#include "core/scene/level.h"
#include "core/scene/sprite_things.h"
#include "core/sim/population.h"

namespace wadwright {

/// One map of a project, running: its level, its models and its sprites. It holds nothing of the GPU's, and every
/// GPU copy can be made again from it.
class Scene {
public:
    /// `mapName` is as for Project::findMap.
    [[nodiscard]] static Result<std::unique_ptr<Scene>> load(std::shared_ptr<const Project> project,
                                                             std::string_view mapName, Strategy strategy);
    [[nodiscard]] static Result<std::unique_ptr<Scene>> open(const OpenRequest& request, Strategy strategy);
    Scene(std::shared_ptr<const Project> project, Map map, Strategy strategy);

    [[nodiscard]] const std::shared_ptr<const Project>& project() const { return m_project; }
    [[nodiscard]] const ModelCatalog& models() const { return m_project->models; }
    [[nodiscard]] const Map& map() const { return m_level.map(); }
    [[nodiscard]] Level& level() { return m_level; }
    [[nodiscard]] const Level& level() const { return m_level; }
    [[nodiscard]] Population& population() { return m_population; }
    [[nodiscard]] const Population& population() const { return m_population; }
    [[nodiscard]] const SpriteThings& sprites() const { return m_sprites; }
    /// Of this map alone; the project has its own.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// At player 1's start, or else wherever there is something to see.
    [[nodiscard]] Camera startCamera() const;
    /// At eye height over the floor at `point`.
    [[nodiscard]] glm::vec3 eyeAt(glm::dvec2 point) const;

    /// On the floor at `position`: an enemy, or a prop if the model is static. Nothing in the void.
    std::optional<Handle> spawn(ModelId model, glm::dvec2 position, float angle);
    TriggerResult trigger(LinedefId line);
    void advance(int tics);

private:
    void addThing(const Thing& thing);
    Handle addActor(Actor actor);

    std::shared_ptr<const Project> m_project;
    Level m_level;
    Population m_population;
    SpriteThings m_sprites;
};

} // namespace wadwright
