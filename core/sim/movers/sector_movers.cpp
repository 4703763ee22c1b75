#include "core/sim/movers/sector_movers.h"

#include <algorithm>

namespace wadwright {

bool SectorMovers::isFree(SectorId sector, SectorPlane plane) const {
    if (m_running.contains({sector, plane}) || m_halted.contains({sector, plane}))
        return false;
    const auto floor = m_running.find({sector, SectorPlane::Floor});
    return floor == m_running.end() || !floor->second.carriesCeiling;
}

void SectorMovers::start(const SectorMover& mover) {
    m_running.emplace(std::pair(mover.sector, mover.plane), mover);
}

void SectorMovers::stop(SectorId sector) {
    for (const SectorPlane plane : {SectorPlane::Floor, SectorPlane::Ceiling}) {
        m_running.erase({sector, plane});
        m_halted.erase({sector, plane});
    }
}

void SectorMovers::applyChange(SectorId sector, SectorPlane plane, const FlatChange& change) {
    Sector& changed = m_map.sectors[sector];
    (plane == SectorPlane::Floor ? changed.floorTexture : changed.ceilingTexture) = change.flat;
    changed.special = change.special.value_or(changed.special);
    m_changed.insert(sector);
}

bool SectorMovers::reverseDoor(SectorId sector) {
    const auto found = m_running.find({sector, SectorPlane::Ceiling});
    if (found == m_running.end() || found->second.kind != SectorMover::Kind::Door)
        return false;
    SectorMover& door = found->second;
    // The direction of a waiting door has already been reversed.
    if (std::exchange(door.delay, 0) == 0)
        door.up = !door.up;
    return true;
}

bool SectorMovers::halt(SectorId sector, SectorPlane plane, SectorMover::Kind kind) {
    return transfer(m_running, m_halted, {sector, plane}, kind);
}

bool SectorMovers::resume(SectorId sector, SectorPlane plane, SectorMover::Kind kind) {
    return transfer(m_halted, m_running, {sector, plane}, kind);
}

void SectorMovers::tick() {
    for (auto next = m_running.begin(); next != m_running.end();) {
        const auto current = next++;
        SectorMover& mover = current->second;
        if (mover.delay > 0) {
            --mover.delay;
            continue;
        }
        if (!advance(mover))
            continue;
        if (const auto wait = (mover.up ? mover.top : mover.bottom).wait) {
            mover.up = !mover.up;
            mover.delay = *wait;
            if (mover.kind == SectorMover::Kind::Toggle)
                m_halted.insert(m_running.extract(current));
        } else {
            if (mover.change)
                applyChange(mover.sector, mover.plane, *mover.change);
            m_running.erase(current);
        }
    }
}

std::vector<SectorId> SectorMovers::takeChanges() {
    const auto changed = std::exchange(m_changed, {});
    return {changed.begin(), changed.end()};
}

bool SectorMovers::transfer(Table& from, Table& to, const Table::key_type& key, SectorMover::Kind kind) {
    const auto found = from.find(key);
    if (found == from.end() || found->second.kind != kind)
        return false;
    to.insert(from.extract(found));
    return true;
}

bool SectorMovers::advance(const SectorMover& mover) {
    Sector& sector = m_map.sectors[mover.sector];
    const bool isFloor = mover.plane == SectorPlane::Floor;
    double goal = (mover.up ? mover.top : mover.bottom).height;
    if (isFloor && mover.up && !mover.carriesCeiling)
        goal = std::min(goal, sector.ceilingHeight);
    if (!isFloor && !mover.up)
        goal = std::max(goal, sector.floorHeight);

    // As in the game, a plane arrives only when a step would pass the goal. So landing exactly on the goal takes one
    // more tic, and a goal in the opposite direction is reached instantly.
    double& height = isFloor ? sector.floorHeight : sector.ceilingHeight;
    const double stepped = mover.up ? height + mover.speed : height - mover.speed;
    const bool arrived = mover.up ? stepped > goal : stepped < goal;
    const double reached = arrived ? goal : stepped;
    if (reached != height)
        m_changed.insert(mover.sector);
    if (mover.carriesCeiling)
        sector.ceilingHeight += reached - height;
    height = reached;
    return arrived;
}

} // namespace wadwright
