#include "core/sim/movers/movable_sectors.h"

#include "core/sim/movers/doors.h"
#include "core/sim/specials/action_specials.h"
#include "core/sim/specials/line_specials.h"

#include <algorithm>
#include <array>

namespace wadwright {
namespace {

using Action = LineSpecial::Action;

bool movesItsTargets(Action action) {
    using enum Action;
    constexpr std::array moving{DoorOpenClose, DoorOpen,    DoorClose, DoorCloseOpen, Floor, Ceiling, Lift,
                                PerpetualLift, ToggleFloor, Crusher,   Stairs,        Donut, Elevator};
    return std::ranges::contains(moving, action);
}

class MovableSearch {
public:
    MovableSearch(const Map& map, const Topology& topology)
        : m_map(map), m_topology(topology), m_movable(map.sectors.idLimit()),
          m_floorFlatCanChange(map.sectors.idLimit()) {}

    void add(SectorId sector) { m_movable[sector.index] = true; }

    void add(SectorId sector, const LineSpecial& special) {
        if (movesItsTargets(special.action))
            add(sector);
        if (special.change != LineSpecial::Change::None && special.action != Action::Ceiling)
            m_floorFlatCanChange[sector.index] = true;
        if (special.action == Action::Stairs)
            m_firstSteps[special.ignoresFlats].insert(sector);
        if (special.action != Action::Donut)
            return;
        if (const auto donut = donutAround(m_topology, sector)) {
            add(donut->ring);
            m_floorFlatCanChange[donut->ring.index] = true;
        }
    }

    /// Stairs are handled last, because the path of a staircase depends on which floor textures can change.
    std::vector<bool> finish() {
        addStairs(false);
        addStairs(true);
        return std::move(m_movable);
    }

private:
    void addStairs(bool ignoresFlats) {
        std::vector<bool> isStep(m_movable.size());
        std::vector<SectorId> uncertainFirstSteps;
        for (const SectorId first : m_firstSteps[ignoresFlats]) {
            // Staircases that run into each other are left to the flood fill, which keeps the whole search linear.
            bool isCertain = true;
            const auto steps = stairSteps(m_map, m_topology, first, ignoresFlats, [&](SectorId step) {
                isCertain = !isStep[step.index] && (ignoresFlats || !touchesChangeableFlat(step));
                return isCertain;
            });
            for (const SectorId step : steps) {
                isStep[step.index] = true;
                add(step);
            }
            if (!isCertain)
                uncertainFirstSteps.push_back(first);
        }
        floodFill(std::move(uncertainFirstSteps), ignoresFlats);
    }

    [[nodiscard]] bool touchesChangeableFlat(SectorId sector) const {
        return m_floorFlatCanChange[sector.index] ||
               std::ranges::any_of(m_topology.sides(sector), [&](const Side& side) {
                   return !side.isBack && side.other && m_floorFlatCanChange[side.other->index];
               });
    }

    [[nodiscard]] bool floorsMayMatch(SectorId a, SectorId b) const {
        return m_floorFlatCanChange[a.index] || m_floorFlatCanChange[b.index] ||
               m_map.names.key(m_map.sectors[a].floorTexture) == m_map.names.key(m_map.sectors[b].floorTexture);
    }

    /// Follows every line that a staircase could continue through, not only the first.
    void floodFill(std::vector<SectorId> toVisit, bool ignoresFlats) {
        std::vector<bool> seen(m_movable.size());
        while (!toVisit.empty()) {
            const SectorId step = toVisit.back();
            toVisit.pop_back();
            if (seen[step.index])
                continue;
            seen[step.index] = true;
            add(step);
            for (const Side& side : m_topology.sides(step))
                if (!side.isBack && side.other && (ignoresFlats || floorsMayMatch(step, *side.other)))
                    toVisit.push_back(*side.other);
        }
    }

    const Map& m_map;
    const Topology& m_topology;
    std::vector<bool> m_movable;
    std::vector<bool> m_floorFlatCanChange;
    /// The first step of each staircase, grouped by whether it ignores floor textures.
    std::map<bool, std::set<SectorId>> m_firstSteps;
};

} // namespace

std::vector<bool> movableSectors(const Map& map, const Topology& topology, const GameTables& tables) {
    MovableSearch search(map, topology);
    for (const SectorId sector : map.sectors.ids())
        if (planTimedDoor(map, topology, tables.game, sector))
            search.add(sector);

    const TagIndex<Sector> tags(map);
    std::set<std::tuple<int, int, std::array<int, 5>>> seen;
    for (const LinedefId line : map.linedefs.ids()) {
        const auto special = lineSpecial(tables, map, map.linedefs[line]);
        if (!special)
            continue;
        if (actsOnBackSector(map, *special) ||
            seen.emplace(special->number, special->tag, map.linedefs[line].args).second)
            for (const SectorId sector : sectorsActedOn(map, tags, line, *special))
                search.add(sector, *special);
    }
    return search.finish();
}

} // namespace wadwright
