#include "core/sim/movers/move_planner.h"

#include "core/sim/movers/doors.h"

#include <algorithm>
#include <limits>

namespace wadwright {
namespace {

using Action = LineSpecial::Action;
using Kind = SectorMover::Kind;

constexpr double infinity = std::numeric_limits<double>::infinity();

} // namespace

bool MovePlanner::actOn(SectorId sector) {
    switch (m_special.action) {
    case Action::DoorOpenClose:
    case Action::DoorOpen:
    case Action::DoorClose:
    case Action::DoorCloseOpen: return startDoor(sector);
    case Action::Floor: return movePlane(sector, SectorPlane::Floor);
    case Action::Ceiling: return movePlane(sector, SectorPlane::Ceiling);
    case Action::ChangeFloor: return changeFloor(sector);
    case Action::Lift:
    case Action::PerpetualLift: return startLift(sector);
    case Action::StopLift: return m_movers.halt(sector, SectorPlane::Floor, Kind::Lift);
    case Action::ToggleFloor: return toggleFloor(sector);
    case Action::Crusher: return startCrusher(sector);
    case Action::StopCrusher: return m_movers.halt(sector, SectorPlane::Ceiling, Kind::Crusher);
    case Action::Stairs: return startStairs(sector);
    case Action::Donut: return startDonut(sector);
    case Action::Elevator: return startElevator(sector);
    default: return false;
    }
}

bool MovePlanner::start(const SectorMover& mover) {
    if (mover.speed <= 0 || !m_movers.isFree(mover.sector, mover.plane))
        return false;
    m_movers.start(mover);
    return true;
}

bool MovePlanner::startDoor(SectorId sector) {
    if (m_special.reverses && m_movers.reverseDoor(sector))
        return true;
    return start(planDoor(m_map, m_topology, sector, m_special));
}

bool MovePlanner::movePlane(SectorId sector, SectorPlane plane) {
    if (!m_movers.isFree(sector, plane))
        return false;
    const double goal = m_targets.height(sector, plane);
    const bool up =
        m_special.target == LineSpecial::Target::Zero ? goal > planeHeight(m_map.sectors[sector], plane) : m_special.up;
    SectorMover mover = oneWayMover(sector, plane, up, goal);
    const auto change = m_targets.flatChange(sector, plane, goal);
    if (change && m_special.changesFirst)
        m_movers.applyChange(sector, plane, *change);
    else
        mover.change = change;
    return start(mover);
}

bool MovePlanner::changeFloor(SectorId sector) {
    const auto change = m_targets.flatChange(sector, SectorPlane::Floor, m_map.sectors[sector].floorHeight);
    if (change)
        m_movers.applyChange(sector, SectorPlane::Floor, *change);
    return change.has_value();
}

bool MovePlanner::startLift(SectorId sector) {
    const double floor = m_map.sectors[sector].floorHeight;
    SectorMover mover{.sector = sector,
                      .kind = Kind::Lift,
                      .speed = m_special.speed,
                      .bottom = {std::min(floor, m_targets.height(sector, SectorPlane::Floor)), m_special.wait},
                      .top = {floor}};
    if (m_special.up) {
        mover.up = true;
        mover.bottom = {floor};
        mover.top = {std::max(floor, m_targets.height(sector, SectorPlane::Floor)), m_special.wait};
    }
    if (m_special.action == Action::PerpetualLift) {
        if (m_movers.resume(sector, SectorPlane::Floor, Kind::Lift))
            return true;
        const double highest = SectorNeighbours(m_map, m_topology, sector).highest(SectorPlane::Floor);
        mover.top = {std::max(floor, highest), m_special.wait};
    }
    return start(mover);
}

bool MovePlanner::toggleFloor(SectorId sector) {
    const Sector& own = m_map.sectors[sector];
    return m_movers.resume(sector, SectorPlane::Floor, Kind::Toggle) || start({.sector = sector,
                                                                               .kind = Kind::Toggle,
                                                                               .speed = infinity,
                                                                               .up = true,
                                                                               .bottom = {own.floorHeight, 0},
                                                                               .top = {own.ceilingHeight, 0}});
}

bool MovePlanner::startCrusher(SectorId sector) {
    const Sector& own = m_map.sectors[sector];
    return m_movers.resume(sector, SectorPlane::Ceiling, Kind::Crusher) ||
           start({.sector = sector,
                  .plane = SectorPlane::Ceiling,
                  .kind = Kind::Crusher,
                  .speed = m_special.speed,
                  .bottom = {own.floorHeight + m_special.amount, 0},
                  .top = {own.ceilingHeight, 0}});
}

bool MovePlanner::startStairs(SectorId first) {
    bool isBlocked = false;
    const auto steps = stairSteps(m_map, m_topology, first, m_special.ignoresFlats, [&](SectorId step) {
        isBlocked = !m_movers.isFree(step, SectorPlane::Floor);
        return !isBlocked;
    });
    // Reversing only part of a staircase would leave its steps misaligned permanently.
    if (m_special.speed <= 0 || (isBlocked && m_special.reverses))
        return false;
    double goal = m_map.sectors[first].floorHeight;
    for (const SectorId step : steps) {
        goal += m_special.up ? m_special.amount : -m_special.amount;
        m_movers.start(oneWayMover(step, SectorPlane::Floor, m_special.up, goal));
    }
    return !steps.empty();
}

bool MovePlanner::startDonut(SectorId pillar) {
    const auto donutSectors = donutAround(m_topology, pillar);
    if (!donutSectors || !m_movers.isFree(donutSectors->ring, SectorPlane::Floor))
        return false;
    const Sector& model = m_map.sectors[donutSectors->model];
    SectorMover ring = oneWayMover(donutSectors->ring, SectorPlane::Floor, true, model.floorHeight);
    ring.change = FlatChange{.flat = model.floorTexture, .special = 0};
    return start(oneWayMover(pillar, SectorPlane::Floor, false, model.floorHeight)) && start(ring);
}

bool MovePlanner::startElevator(SectorId sector) {
    const double goal = m_targets.height(sector, SectorPlane::Floor);
    SectorMover mover = oneWayMover(sector, SectorPlane::Floor, goal > m_map.sectors[sector].floorHeight, goal);
    mover.carriesCeiling = true;
    return m_movers.isFree(sector, SectorPlane::Ceiling) && start(mover);
}

SectorMover MovePlanner::oneWayMover(SectorId sector, SectorPlane plane, bool up, double goal) const {
    return {.sector = sector, .plane = plane, .speed = m_special.speed, .up = up, .bottom = {goal}, .top = {goal}};
}

} // namespace wadwright
