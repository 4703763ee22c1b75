#pragma once

#include "core/sim/sector_search.h"

#include <map>
#include <set>

namespace wadwright {

struct FlatChange {
    NameId flat;
    std::optional<int> special;
};

/// One floor or ceiling that travels between two heights. Doors, lifts and crushers differ only in what they do
/// at each end.
struct SectorMover {
    /// Decides which lines may reverse, halt or resume it.
    enum class Kind { Plain, Door, Lift, Toggle, Crusher };

    struct End {
        double height = 0;
        std::optional<int> wait; ///< Tics before it turns back. Without one, the move is over here.
    };

    SectorId sector;
    SectorPlane plane = SectorPlane::Floor;
    Kind kind = Kind::Plain;
    double speed = 0; ///< Map units a tic.
    bool up = false;
    End bottom;
    End top;
    int delay = 0; ///< Tics until it next moves.
    bool carriesCeiling = false;
    std::optional<FlatChange> change; ///< Made when the move is over.
};

/// Runs the movers, at most one for each plane. A tic costs nothing for planes that are idle or halted.
class SectorMovers {
public:
    explicit SectorMovers(Map& map) : m_map(map) {}

    [[nodiscard]] bool isFree(SectorId sector, SectorPlane plane) const;
    /// Its plane must be free.
    void start(const SectorMover& mover);
    /// Leaves both planes where they are.
    void stop(SectorId sector);
    void applyChange(SectorId sector, SectorPlane plane, const FlatChange& change);

    // Each of these says whether there was such a mover.
    bool reverseDoor(SectorId sector);
    bool halt(SectorId sector, SectorPlane plane, SectorMover::Kind kind);
    bool resume(SectorId sector, SectorPlane plane, SectorMover::Kind kind);

    void tick();
    [[nodiscard]] bool busy() const { return !m_running.empty(); }
    [[nodiscard]] std::vector<SectorId> takeChanges();

private:
    using Table = std::map<std::pair<SectorId, SectorPlane>, SectorMover>;

    static bool transfer(Table& from, Table& to, const Table::key_type& key, SectorMover::Kind kind);
    /// Whether it has arrived.
    bool advance(const SectorMover& mover);

    Map& m_map;
    Table m_running;
    Table m_halted;
    std::set<SectorId> m_changed;
};

} // namespace wadwright
