#include "core/sim/specials/sector_specials.h"

#include "core/sim/movers/doors.h"
#include "core/sim/movers/move_planner.h"
#include "core/sim/specials/line_specials.h"

namespace wadwright {
namespace {

using Action = LineSpecial::Action;
using Trigger = LineSpecial::Trigger;

} // namespace

SectorSpecials::SectorSpecials(Map& map, const Topology& topology, const GameTables& tables, TextureLookup textures)
    : m_map(map), m_topology(topology), m_tables(tables), m_textures(std::move(textures)), m_movers(map),
      m_switches(map) {
    for (const SectorId sector : map.sectors.ids())
        startTimedDoor(sector);
}

void SectorSpecials::startTimedDoor(SectorId sector) {
    if (m_map.sectors.contains(sector))
        if (const auto door = planTimedDoor(m_map, m_topology, m_tables.game, sector))
            m_movers.start(*door);
}

void SectorSpecials::updateFromMap(const ChangeSet& changes) {
    for (const SectorId sector : changes.sectors) {
        m_tags.reset();
        m_movers.stop(sector);
        m_strobes.stop(sector);
        startTimedDoor(sector);
    }
    for (const SidedefId sidedef : changes.sidedefs)
        m_switches.forget(sidedef);
    for (const LinedefId line : changes.linedefs) {
        m_usedOneShotLines.erase(line);
        m_reversedStairs.erase(line);
    }
}

TriggerResult SectorSpecials::trigger(LinedefId line) {
    if (!m_map.linedefs.contains(line) || m_map.linedefs[line].special == 0)
        return TriggerResult::NoSpecial;
    auto special = lineSpecial(m_tables, m_map, m_map.linedefs[line]);
    if (!special || special->trigger == Trigger::Passive || special->action == Action::None)
        return TriggerResult::NotSimulated;
    if (m_usedOneShotLines.contains(line))
        return TriggerResult::AlreadyUsed;
    if (m_reversedStairs.contains(line))
        special->up = !special->up;
    bool hadEffect = applySpecial(line, *special);
    if (const auto floorMove = floorMoveAfter(*special, hadEffect, m_map, m_map.linedefs[line]))
        hadEffect |= applySpecial(line, *floorMove);
    if (!hadEffect)
        return TriggerResult::NoEffect;

    if (!special->repeats)
        m_usedOneShotLines.insert(line);
    if (special->action == Action::Stairs && special->reverses && m_reversedStairs.erase(line) == 0)
        m_reversedStairs.insert(line);
    if (special->trigger == Trigger::Switch || special->trigger == Trigger::Gun)
        if (const auto front = m_map.sidedefs.resolve(m_map.linedefs[line].front))
            m_switches.press(*front, special->repeats, m_textures);
    return TriggerResult::Started;
}

void SectorSpecials::tick() {
    m_movers.tick();
    m_switches.tick();
    m_strobes.tick(m_map);
}

bool SectorSpecials::busy() const {
    return m_movers.busy() || m_switches.busy() || !m_strobes.empty();
}

ChangeSet SectorSpecials::takeChanges() {
    return {.sectors = m_movers.takeChanges(), .sidedefs = m_switches.takeChanges()};
}

std::vector<SectorId> SectorSpecials::takeLightChanges() {
    std::ranges::copy(m_strobes.sectors(), std::back_inserter(m_lightChanges));
    return std::exchange(m_lightChanges, {});
}

bool SectorSpecials::applySpecial(LinedefId line, const LineSpecial& special) {
    const auto front = sideOf(m_map, line, false).transform([](const Side& side) { return side.sector; });
    MovePlanner planner(m_map, m_topology, m_textures, m_movers, special, front);
    if (!m_tags)
        m_tags.emplace(m_map);
    bool acted = false;
    for (const SectorId sector : sectorsActedOn(m_map, *m_tags, line, special)) {
        if (changeLight(sector, special)) {
            m_lightChanges.push_back(sector);
            acted = true;
        } else if (planner.actOn(sector)) {
            acted = true;
        }
    }
    return acted;
}

bool SectorSpecials::changeLight(SectorId sector, const LineSpecial& special) {
    const SectorNeighbours neighbours(m_map, m_topology, sector);
    int& light = m_map.sectors[sector].light;
    switch (special.action) {
    case Action::LightLevel: light = static_cast<int>(special.amount); return true;
    case Action::LightBrightest: light = neighbours.brightest(); return true;
    case Action::LightDarkest: light = neighbours.darkest(light); return true;
    case Action::LightStrobe: return m_strobes.startStrobe(m_map, m_topology, sector);
    default: return false;
    }
}

} // namespace wadwright
