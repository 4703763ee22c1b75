#pragma once

#include "core/geometry/camera.h"
#include "core/instance/layouts.h"
#include "core/scene/level.h"
#include "core/scene/sprite_things.h"
#include "core/sim/enemy_minds.h"
#include "core/sim/population.h"
#include "core/sim/rooms.h"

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
    /// Those that the map's target engine finds.
    [[nodiscard]] const std::shared_ptr<const TextureSet>& textures() const { return m_level.materials().textures(); }
    [[nodiscard]] const ModelCatalog& models() const { return m_project->models; }
    [[nodiscard]] const Map& map() const { return m_level.map(); }
    [[nodiscard]] Level& level() { return m_level; }
    [[nodiscard]] const Level& level() const { return m_level; }
    [[nodiscard]] const Population& population() const { return m_population; }
    [[nodiscard]] const SpriteThings& sprites() const { return m_sprites; }
    /// Of this map alone; the project has its own.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// Catches up with an edit, an undo or a redo of the editor's own copy of the map, which has the same ids, and ends
    /// the frame. Edited elements take their edited state, even if they were moving or had been killed; the rest run
    /// on. Only a change to specials or tags, or to which sectors border one that can move, reads the whole map.
    void follow(const Map& edited, const ChangeSet& changes);
    /// Nothing if the thing is a sprite, has been killed or is in a room that is not live.
    [[nodiscard]] std::optional<Handle> actorOf(ThingId thing) const;

    /// The sprite of the actor's thing, for the 2D view. Null for a stand-in, and for one that was spawned.
    [[nodiscard]] const SpriteLook* iconOf(const Actor& actor) const;

    /// Whether the built-in models take the place of the game's sprites. A new scene has them only over the demo
    /// level, where they always stay. A change drops every instance, loads the map's things anew, and returns true.
    bool setStandIns(bool on);

    /// At eye height over the floor at `point`.
    [[nodiscard]] glm::vec3 eyeAt(glm::dvec2 point) const;

    /// On the floor at `position`: an enemy, or a prop if the model is static. Nothing in the void.
    std::optional<Handle> spawn(ModelId model, glm::dvec2 position, float angle);
    /// Up to `count` of them, scattered over the floor that can be walked to from `around`.
    std::size_t spawnMany(ModelId model, std::size_t count, glm::dvec2 around);
    /// The living ones among them play their death, or with `atOnce` go now. Returns how many those were.
    std::size_t kill(std::span<const Handle> enemies, bool atOnce);
    /// Up to `count` living enemies, picked at random.
    [[nodiscard]] std::vector<Handle> anyEnemies(std::size_t count);
    TriggerResult trigger(LinedefId line);
    /// Handles from before mean nothing afterwards.
    void setLayout(LayoutKind kind);

    /// From now on enemies wander and attack. It changes no map, and a new scene is as this one began.
    void startSimulation(std::uint64_t seed);
    [[nodiscard]] bool isSimulating() const { return m_minds.has_value(); }
    /// Where enemies look for the player, and which room is live while streaming.
    void setPlayer(glm::vec3 eye);
    /// While it is on, only the things of the player's room are there. Each change of room, or of this, drops every
    /// instance and loads the map's things anew.
    void setRoomStreaming(bool on);
    /// Found when first asked for, and again after an edit.
    [[nodiscard]] const Rooms& rooms() const;
    /// Nothing unless streaming.
    [[nodiscard]] std::optional<RoomId> liveRoom() const { return m_liveRoom; }

    /// As Population::observe.
    void observeInstances(Population::Observer observer) { m_population.observe(std::move(observer), map()); }

    /// Runs the tics and ends the frame.
    void advance(int tics);

private:
    [[nodiscard]] std::optional<ModelId> shownModelFor(int thingType) const;
    void loadThings();
    /// Makes the thing's sprite or actor what the map says.
    void setThing(ThingId id);
    void dropThing(ThingId id);
    [[nodiscard]] bool isLive(std::optional<SectorId> sector) const;
    /// True if the live room has other sectors now, and the things were loaded anew.
    bool followRooms();
    void followGround(const LevelChange& change);
    Handle place(ModelId model, const Footing& footing, float angle);
    Handle addActor(Actor actor);

    std::shared_ptr<const Project> m_project;
    Level m_level;
    Population m_population;
    SpriteThings m_sprites;
    std::map<ThingId, EntityId> m_actors; ///< Also those that have been killed.
    mutable std::optional<Rooms> m_rooms;
    std::optional<EnemyMinds> m_minds;
    std::mt19937_64 m_random; ///< For where waves stand and who is killed.
    glm::vec3 m_player{};
    bool m_hasStandIns = false;
    bool m_streamsRooms = false;
    std::optional<RoomId> m_liveRoom;
    SectorId m_liveSector; ///< Where the player last was in the live room. An edit may give rooms other ids.
};

} // namespace wadwright
