#pragma once

#include "core/geometry/visibility/camera.h"
#include "core/instance/layouts.h"
#include "core/scene/level.h"
#include "core/scene/sprite_things.h"
#include "core/sim/actors/actor_list.h"
#include "core/sim/actors/monster_ai.h"
#include "core/sim/actors/rooms.h"

namespace wadwright {

/// One running map of a project: its level, its models and its sprites. It holds no GPU resources, and every GPU copy
/// can be rebuilt from it.
class Scene {
public:
    /// `mapName` is looked up with Project::findMap.
    [[nodiscard]] static Result<std::unique_ptr<Scene>> load(std::shared_ptr<const Project> project,
                                                             std::string_view mapName, Strategy strategy);
    [[nodiscard]] static Result<std::unique_ptr<Scene>> open(const OpenRequest& request, Strategy strategy);
    Scene(std::shared_ptr<const Project> project, Map map, Strategy strategy);

    [[nodiscard]] const std::shared_ptr<const Project>& project() const { return m_project; }
    /// Returns the textures that the map's target engine can find.
    [[nodiscard]] const std::shared_ptr<const TextureSet>& textures() const { return m_level.materials().textures(); }
    [[nodiscard]] const ModelCatalog& models() const { return m_project->models; }
    [[nodiscard]] const Map& map() const { return m_level.map(); }
    [[nodiscard]] Level& level() { return m_level; }
    [[nodiscard]] const Level& level() const { return m_level; }
    [[nodiscard]] const ActorList& actors() const { return m_actorList; }
    [[nodiscard]] const SpriteThings& sprites() const { return m_sprites; }
    /// Returns the warnings about this map only. The project has its own list.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// Applies an edit, undo or redo that was made to the editor's copy of the map, which has the same ids, and ends
    /// the frame. Edited elements are reset to their edited state, even if they were moving or had been killed; all
    /// others keep running. The whole map is scanned only if specials or tags change, or the neighbours of a movable
    /// sector do. Returns the elements that may now look different from above; see LevelChange::affected.
    ChangeSet updateFromMap(const Map& edited, const ChangeSet& changes);
    /// Returns nothing if the thing is drawn as a sprite, has been killed, or is in a room that is not streamed in.
    [[nodiscard]] std::optional<Handle> actorOf(ThingId thing) const;

    /// Returns the sprite of the actor's thing, for the 2D view. Returns null for a stand-in or a spawned actor.
    [[nodiscard]] const SpriteSet* iconOf(const Actor& actor) const;

    /// Sets whether the built-in models replace the game's sprites. In a new scene they are on only for the demo level,
    /// where they cannot be turned off. A change removes every instance, reloads the map's things and returns true.
    bool setStandIns(bool on);

    /// Returns the position at eye height above the floor at `point`.
    [[nodiscard]] glm::vec3 eyeAt(glm::dvec2 point) const;

    /// Spawns an enemy, or a prop if the model is static, on the floor at `position`. Returns nothing in the void.
    std::optional<Handle> spawn(ModelId model, glm::dvec2 position, float angle);
    /// Spawns up to `count` actors, scattered over the floor that can be reached on foot from `around`. Returns how
    /// many it spawned.
    std::size_t spawnMany(ModelId model, std::size_t count, glm::dvec2 around);
    /// Kills the living enemies in the list and returns how many there were. They play their death animation, or are
    /// removed immediately if `atOnce` is set.
    std::size_t kill(std::span<const Handle> enemies, bool atOnce);
    /// Returns up to `count` living enemies, picked at random.
    [[nodiscard]] std::vector<Handle> randomEnemies(std::size_t count);
    TriggerResult trigger(LinedefId line);
    /// Switches the instance layout. This invalidates all handles.
    void setLayout(LayoutKind kind);

    /// Makes the enemies wander and attack. This does not modify the map, so loading the scene again resets everything.
    void startSimulation(std::uint64_t seed);
    [[nodiscard]] bool isSimulating() const { return m_monsterAi.has_value(); }
    /// Sets the player's position. Enemies look for the player there, and it selects the room that is streamed in.
    void setPlayer(glm::vec3 eye);
    /// While room streaming is on, only the things in the player's room are loaded. Entering another room, or changing
    /// this setting, removes every instance and reloads the map's things.
    void setRoomStreaming(bool on);
    /// The rooms are computed on first use, and again after an edit.
    [[nodiscard]] const Rooms& rooms() const;
    /// Returns the room that is streamed in, or nothing if room streaming is off.
    [[nodiscard]] std::optional<RoomId> streamedRoom() const { return m_streamedRoom; }

    /// See ActorList::observe.
    void observeInstances(ActorList::Observer observer) { m_actorList.observe(std::move(observer), map()); }

    /// Runs the tics and ends the frame.
    void advance(int tics);

private:
    [[nodiscard]] std::optional<ModelId> displayedModelFor(int thingType) const;
    void loadThings();
    /// Creates or updates the thing's sprite or actor to match the map.
    void setThing(ThingId id);
    void removeThing(ThingId id);
    [[nodiscard]] bool isInStreamedRoom(std::optional<SectorId> sector) const;
    /// Recomputes the rooms. Returns true if the streamed room's sectors have changed and the things were reloaded.
    bool updateRooms();
    /// Finds the sector and the floor slope again for the things and actors in the edited areas.
    void updatePlacements(const LevelChange& change);
    Handle spawnAt(ModelId model, const ThingPlacement& placement, float angle);
    Handle addActor(Actor actor);

    std::shared_ptr<const Project> m_project;
    Level m_level;
    ActorList m_actorList;
    SpriteThings m_sprites;
    std::map<ThingId, EntityId> m_entityByThing; ///< This includes actors that have been killed.
    mutable std::optional<Rooms> m_rooms;
    std::optional<MonsterAi> m_monsterAi;
    std::mt19937_64 m_random; ///< Picks the positions for `spawnMany` and the enemies for `randomEnemies`.
    glm::vec3 m_player{};
    bool m_hasStandIns = false;
    bool m_streamsRooms = false;
    std::optional<RoomId> m_streamedRoom;
    /// The player's last sector in the streamed room. It identifies the room after an edit has renumbered the rooms.
    SectorId m_streamedSector;
};

} // namespace wadwright
