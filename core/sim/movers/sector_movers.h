#pragma once

#include "core/sim/specials/sector_search.h"

#include <map>
#include <set>

namespace wadwright {

/// The new flat, and optionally the new sector special, that a "change texture" special applies.
struct FlatChange {
    NameId flat;
    std::optional<int> special;
};

/// A floor or ceiling that moves between two heights. Doors, lifts and crushers differ only in what they do at each
/// end.
struct SectorMover {
    /// The kind decides which specials can reverse, stop or resume the mover.
    enum class Kind { Plain, Door, Lift, Toggle, Crusher };

    struct End {
        double height = 0;
        /// The tics to wait before reversing. If there is no value, the move finishes at this end.
        std::optional<int> wait;
    };

    SectorId sector;
    SectorPlane plane = SectorPlane::Floor;
    Kind kind = Kind::Plain;
    double speed = 0; ///< In map units per tic.
    bool up = false;
    End bottom;
    End top;
    int delay = 0; ///< The number of tics until it next moves.
    /// True for an elevator, whose ceiling moves together with its floor.
    bool carriesCeiling = false;
    std::optional<FlatChange> change; ///< This change is applied when the move finishes.
};

/// Runs the movers, at most one per floor or ceiling. Idle and stopped planes cost nothing per tic.
class SectorMovers {
public:
    explicit SectorMovers(Map& map) : m_map(map) {}

    /// Returns true if the plane has no mover, whether running or paused.
    [[nodiscard]] bool isFree(SectorId sector, SectorPlane plane) const;
    /// The mover's plane must be free.
    void start(const SectorMover& mover);
    /// Removes the sector's movers, and leaves its floor and ceiling where they are.
    void stop(SectorId sector);
    void applyChange(SectorId sector, SectorPlane plane, const FlatChange& change);

    /// Reverses a moving door, or ends its wait. Returns false if the sector has no active door.
    bool reverseDoor(SectorId sector);
    /// Pauses a mover of this kind. Returns false if none is running.
    bool halt(SectorId sector, SectorPlane plane, SectorMover::Kind kind);
    /// Restarts a paused mover of this kind. Returns false if there is none.
    bool resume(SectorId sector, SectorPlane plane, SectorMover::Kind kind);

    void tick();
    [[nodiscard]] bool busy() const { return !m_running.empty(); }
    [[nodiscard]] std::vector<SectorId> takeChanges();

private:
    using Table = std::map<std::pair<SectorId, SectorPlane>, SectorMover>;

    static bool transfer(Table& from, Table& to, const Table::key_type& key, SectorMover::Kind kind);
    /// Moves the plane by one tic, and returns whether it has arrived.
    bool advance(const SectorMover& mover);

    Map& m_map;
    Table m_running;
    Table m_halted;
    std::set<SectorId> m_changed;
};

} // namespace wadwright
