#pragma once

#include "core/sim/actors/actor.h"
#include "core/sim/actors/point_grid.h"

#include <chrono>
#include <functional>
#include <memory>
#include <unordered_map>

namespace wadwright {

class MonsterAi;

/// The actors of a running level. Each actor has a transform matrix in the instance layout (the class that arranges the
/// instance buffer), and is identified by that matrix's handle. Changes appear in the layout once `endFrame` has been
/// called.
class ActorList {
public:
    /// A callback for each frame in which something happened. It receives the layout at the end of the frame, the
    /// frame's game events, and the milliseconds spent in the layout.
    using Observer = std::function<void(const Layout&, std::vector<GameEvent>, double)>;

    explicit ActorList(std::unique_ptr<Layout> layout) : m_layout(std::move(layout)) {}

    Handle spawn(const Actor& actor, const Map& map);
    /// Starts an enemy's death animation. Its matrix is removed when the clip ends. Returns false unless the actor is a
    /// living enemy.
    bool kill(Handle handle);
    /// Removes all dying actors immediately, without waiting for their clips to end.
    void removeDying();
    /// Removes an actor immediately. The handle must not be stale.
    void remove(Handle handle);
    /// Moves an actor to a new position and angle. The handle must not be stale.
    void relocate(Handle handle, const ThingPlacement& placement, float angle, const Map& map);
    /// Removes all actors, as happens when the player enters another room.
    void clear();
    /// Moves every actor to `layout`. All existing handles become invalid.
    void setLayout(std::unique_ptr<Layout> layout, const Map& map);

    void tick();
    /// See Layout::startOrdering. `layout()` must not be used until `endFrame` has been called.
    void startOrdering();
    /// Runs one tic of AI for every living enemy.
    void act(MonsterAi& ai, glm::dvec3 player, const Map& map);
    /// Moves the actors in `sectors` along with their floors and ceilings.
    void updateFromMap(const Map& map, const SectorGeometry& geometry, std::span<const SectorId> sectors);
    void endFrame();
    /// Sets the observer, which immediately receives an EventKind::Floor event (the start of a new level) and a spawn
    /// event for every actor. An empty observer turns reporting off.
    void observe(Observer observer, const Map& map);

    [[nodiscard]] const Layout& layout() const { return *m_layout; }
    /// Returns null for a stale handle.
    [[nodiscard]] const Actor* find(Handle handle) const;
    [[nodiscard]] std::optional<Handle> handleOf(EntityId id) const;
    void forEach(const auto& visit) const {
        for (const auto& entry : m_actors)
            if (entry)
                visit(entry->handle, entry->actor);
    }
    /// Returns the actors in the boxes, and possibly some near them, in the same order as `forEach`.
    [[nodiscard]] std::vector<Handle> around(std::span<const Box2> boxes) const;
    [[nodiscard]] std::vector<Handle> livingEnemies() const;
    [[nodiscard]] std::uint64_t tic() const { return m_tic; }
    /// Returns a counter that changes with every spawn, kill, removal and relocation.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

private:
    struct Entry {
        Handle handle;
        Actor actor;
    };

    Handle add(const Actor& actor, const Map& map);
    void removeEntry(Handle handle);
    void moveMatrix(const Entry& entry, const Map& map);
    void removeDyingIf(const auto& shouldRemove);
    /// Makes a call to the layout. If there is an observer, it also records the game event and the call's duration.
    auto recordCall(const GameEvent& event, const auto& call);

    std::unique_ptr<Layout> m_layout;
    std::vector<std::optional<Entry>> m_actors; ///< This is indexed by the handle's index.
    /// This has the same indices as `m_actors`, so that a tic can skip props without reading them.
    std::vector<std::uint8_t> m_isEnemy;
    PointGrid m_grid;
    std::unordered_map<EntityId, Handle> m_handles;
    std::vector<Handle> m_dying;
    EntityId m_lastId = 0;
    Observer m_observer;
    std::vector<GameEvent> m_events; ///< The events of the current frame.
    /// The time spent in the layout during the current frame.
    std::chrono::steady_clock::duration m_layoutTime{};
    std::uint64_t m_tic = 0;
    std::uint64_t m_revision = 0;
};

} // namespace wadwright
