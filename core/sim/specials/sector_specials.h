#pragma once

#include "core/game/game_tables.h"
#include "core/map/change_set.h"
#include "core/sim/movers/movable_sectors.h"
#include "core/sim/movers/sector_movers.h"
#include "core/sim/specials/light_effects.h"
#include "core/sim/specials/wall_switches.h"

namespace wadwright {

enum class TriggerResult {
    Started,
    NoSpecial,
    AlreadyUsed,  ///< The special works only once, and has already been triggered.
    NoEffect,     ///< The special has no target sector, or all of its targets are already moving.
    NotSimulated, ///< Exits, teleporters and passive specials are not simulated.
};

/// Runs a level's doors, lifts, floors, ceilings, crushers, stairs, switches and light changes, as if the player held
/// every key. To reset the level, create a new object on a fresh copy of the map.
class SectorSpecials {
public:
    /// The simulation changes `map` in place, and a switch may add a texture name to it. `map`, `topology` and `tables`
    /// must outlive this object.
    SectorSpecials(Map& map, const Topology& topology, const GameTables& tables, TextureLookup textures);

    /// Activates the linedef's special, regardless of its trigger type.
    TriggerResult trigger(LinedefId line);
    /// Call this after the map has been edited. Edited sectors stop at their new heights, and edited linedefs can be
    /// triggered again.
    void updateFromMap(const ChangeSet& changes);
    void tick();
    /// Returns whether further tics can change the map. A waiting door counts as busy, but a stopped lift does not.
    [[nodiscard]] bool busy() const;
    /// Returns the elements that triggers and tics have changed since the last call.
    [[nodiscard]] ChangeSet takeChanges();
    /// Returns the sectors whose light level may have changed since the last call.
    [[nodiscard]] std::vector<SectorId> takeLightChanges();

private:
    void startTimedDoor(SectorId sector);
    bool applySpecial(LinedefId line, const LineSpecial& special);
    bool changeLight(SectorId sector, const LineSpecial& special);

    Map& m_map;
    const Topology& m_topology;
    const GameTables& m_tables;
    TextureLookup m_textures;
    std::optional<TagIndex<Sector>> m_tags; ///< The index is built when a linedef first needs it.
    SectorMovers m_movers;
    WallSwitches m_switches;
    LightEffects m_strobes{0};
    std::vector<SectorId> m_lightChanges;
    std::set<LinedefId> m_usedOneShotLines;
    std::set<LinedefId> m_reversedStairs;
};

} // namespace wadwright
