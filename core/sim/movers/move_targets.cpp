#include "core/sim/movers/move_targets.h"

#include <algorithm>

namespace wadwright {
namespace {

using Target = LineSpecial::Target;

} // namespace

double MoveTargets::height(SectorId sector, SectorPlane plane) const {
    using enum SectorPlane;
    const SectorNeighbours neighbours(m_map, m_topology, sector);
    const Sector& own = m_map.sectors[sector];
    const double currentHeight = planeHeight(own, plane);
    const double base = [&] {
        switch (m_special.target) {
        case Target::OwnFloor: return own.floorHeight;
        case Target::OwnCeiling: return own.ceilingHeight;
        case Target::HighestFloor: return neighbours.highest(Floor);
        case Target::LowestFloor: return std::min(neighbours.lowest(Floor), own.floorHeight);
        case Target::NextFloor: return neighbours.next(Floor, currentHeight, m_special.up);
        case Target::HighestCeiling: return neighbours.highest(Ceiling);
        case Target::LowestCeiling:
            return std::min(neighbours.lowest(Ceiling), plane == Floor ? own.ceilingHeight : sectorHeightLimit);
        case Target::NextCeiling: return neighbours.next(Ceiling, currentHeight, m_special.up);
        case Target::ShortestTexture:
            return std::clamp(currentHeight + shortestTexture(sector, plane) * (m_special.up ? 1 : -1),
                              -sectorHeightLimit, sectorHeightLimit);
        case Target::TriggerFloor: return m_map.sectors[m_front.value_or(sector)].floorHeight;
        case Target::Zero: return 0.0;
        }
        return currentHeight;
    }();
    // A floor that is already level with its highest neighbour does not move, even if the special adds an offset.
    return m_special.target == Target::HighestFloor && base == currentHeight ? currentHeight : base + m_special.amount;
}

double MoveTargets::shortestTexture(SectorId sector, SectorPlane plane) const {
    double shortest = sectorHeightLimit;
    for (const Side& side : m_topology.sides(sector)) {
        if (!side.other || !m_textures.height)
            continue;
        // Both sidedefs exist, since the line has a sector on each side.
        for (const Ref<Sidedef> ref : {m_map.linedefs[side.line].front, m_map.linedefs[side.line].back}) {
            const Sidedef& sidedef = m_map.sidedefs[*ref.id()];
            const NameId name = plane == SectorPlane::Floor ? sidedef.lowerTexture : sidedef.upperTexture;
            if (const auto height = m_map.names.isBlank(name) ? std::nullopt : m_textures.height(m_map.names.key(name)))
                shortest = std::min<double>(shortest, *height);
        }
    }
    return shortest;
}

std::optional<FlatChange> MoveTargets::flatChange(SectorId sector, SectorPlane plane, double goal) const {
    const Sector* model = m_front ? &m_map.sectors[*m_front] : nullptr;
    if (m_special.model == LineSpecial::Model::Neighbour) {
        // A floor that moves to a ceiling height finds its model sector by ceiling height, and vice versa.
        const Target target = m_special.target;
        const bool byCeiling = plane == SectorPlane::Floor
                                   ? target == Target::LowestCeiling || target == Target::OwnCeiling
                                   : target != Target::HighestFloor && target != Target::OwnFloor;
        model = SectorNeighbours(m_map, m_topology, sector)
                    .firstAt(byCeiling ? SectorPlane::Ceiling : SectorPlane::Floor, goal);
    }
    if (!model || m_special.change == LineSpecial::Change::None)
        return std::nullopt;
    FlatChange change{.flat = plane == SectorPlane::Floor ? model->floorTexture : model->ceilingTexture};
    if (m_special.change != LineSpecial::Change::Flat)
        change.special = m_special.change == LineSpecial::Change::FlatAndSpecial ? model->special : 0;
    return change;
}

} // namespace wadwright
