// Applies edits to a running Level. The tables of specials are built from the editor's map, in which no door has moved
// and no light has flickered.

#include "core/base/sorted.h"
#include "core/scene/level.h"

namespace wadwright {
namespace {

/// Returns whether the change affects which sectors are adjacent, rather than only moving their border.
bool changesAdjacency(const SideChange& side) {
    return !side.before || !side.after || side.before->sector != side.after->sector ||
           side.before->other != side.after->other;
}

/// Returns the old and the new state of each side whose adjacency has changed.
std::vector<Side> sidesWithNewAdjacency(const TopologyChange& topology) {
    std::vector<Side> sides;
    for (const SideChange& side : topology.sides | std::views::filter(changesAdjacency))
        for (const auto& state : {side.before, side.after})
            if (state)
                sides.push_back(*state);
    return sides;
}

} // namespace

LevelChange Level::updateFromMap(const Map& edited, const ChangeSet& changes) {
    CopiedEdit copied = copyEdit(edited, changes, m_map);
    GeometryChange geometryChange = m_geometry.updateFromMap(m_map, copied.changes, edited);
    m_specials.updateFromMap(copied.changes);

    ChangeSet stale{.sectors = copied.changes.sectors, .linedefs = geometryChange.topology.lines};
    std::ranges::copy(geometryChange.reordered, std::back_inserter(stale.sectors));
    std::ranges::copy(geometryChange.withChangedEffects.sectors, std::back_inserter(stale.sectors));
    std::ranges::copy(geometryChange.withChangedEffects.linedefs, std::back_inserter(stale.linedefs));
    updateMovableSectors(edited, copied, geometryChange.topology, stale);
    updateScrollers(edited, copied, geometryChange.topology, stale);
    updateLights(edited, copied, geometryChange.topology);
    for (const SectorId sector : geometryChange.withChangedEffects.sectors)
        writeLight(sector);
    const std::vector<Surface> surfaces =
        SurfaceBuilder(m_map, m_geometry, *this).touchedBy(stale, std::move(geometryChange.reshaped));
    setSurfaces(surfaces);

    ChangeSet affected = copied.changes;
    affected.linedefs = geometryChange.topology.lines;
    for (const Surface& surface : surfaces)
        if (const SurfaceRef ref = SurfaceRef::of(surface.id); !ref.isWall())
            affected.sectors.push_back({ref.element});
    sortUnique(affected.sectors);

    return {std::move(copied.changes), std::move(geometryChange.areas),
            copied.specialsOrTagsChanged || copied.soundAreasChanged ||
                std::ranges::any_of(geometryChange.topology.sides, changesAdjacency),
            std::move(affected)};
}

void Level::updateMovableSectors(const Map& edited, const CopiedEdit& copied, const TopologyChange& topology,
                                 ChangeSet& stale) {
    m_movable.resize(m_map.sectors.idLimit());
    // Manual doors, stairs and donuts find their sectors through adjacent linedefs. Stairs also compare floor flats.
    const auto bordersMovable = [&](const Side& side) {
        return canMove(side.sector) || (side.other && canMove(*side.other));
    };
    const auto mayChangeTargets = [&](const Side& side) {
        return bordersMovable(side) || (m_map.linedefs.contains(side.line) && m_map.linedefs[side.line].special != 0);
    };
    const auto mayBeAStep = [&](SectorId sector) {
        return std::ranges::any_of(m_geometry.topology().sides(sector), bordersMovable);
    };
    if (!copied.specialsOrTagsChanged && std::ranges::none_of(sidesWithNewAdjacency(topology), mayChangeTargets) &&
        std::ranges::none_of(copied.sectorsWithNewFloorFlat, mayBeAStep))
        return;

    std::vector<bool> movable = movableSectors(edited, m_geometry.topology(), m_tables);
    movable.resize(m_movable.size());
    for (std::uint32_t sector = 0; sector < movable.size(); ++sector)
        if (movable[sector] != m_movable[sector])
            stale.sectors.push_back({sector});
    m_movable = std::move(movable);
}

void Level::updateScrollers(const Map& edited, const CopiedEdit& copied, const TopologyChange& topology,
                            ChangeSet& stale) {
    if (copied.specialsOrTagsChanged ||
        std::ranges::any_of(topology.lines, [&](LinedefId line) { return m_scrollers.dependsOn(m_map, line); })) {
        const ChangeSet renumbered = m_scrollers.rebuild(edited, m_tables);
        std::ranges::copy(renumbered.sectors, std::back_inserter(stale.sectors));
        std::ranges::copy(renumbered.sidedefs, std::back_inserter(stale.sidedefs));
    }
    for (const SectorId sector : copied.changes.sectors)
        m_scrollers.resetStartHeight(m_map, sector);
    writeScrolls();
}

void Level::updateLights(const Map& edited, const CopiedEdit& copied, const TopologyChange& topology) {
    m_lightTable.append(std::vector<glm::vec4>(m_map.sectors.idLimit() - m_lightTable.size(), glm::vec4(0)));
    // A light effect dims to the level of its darkest neighbour, so the neighbours must be updated too.
    std::vector<SectorId> sectors = copied.changes.sectors;
    for (const SectorId sector : copied.changes.sectors)
        for (const Side& side : m_geometry.topology().sides(sector))
            sectors.push_back(side.other.value_or(sector));
    std::ranges::transform(sidesWithNewAdjacency(topology), std::back_inserter(sectors), &Side::sector);
    sortUnique(sectors);
    for (const SectorId sector : sectors) {
        m_lightEffects.updateFromMap(edited, m_geometry.topology(), sector, m_map);
        writeLight(sector);
    }
}

} // namespace wadwright
