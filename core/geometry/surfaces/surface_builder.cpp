#include "core/geometry/surfaces/surface_builder.h"

#include "core/base/sorted.h"
#include "core/geometry/surfaces/flats.h"
#include "core/geometry/surfaces/walls.h"

#include <algorithm>
#include <functional>

namespace wadwright {

std::vector<Surface> SurfaceBuilder::all() const {
    std::vector<Surface> surfaces;
    for (const SectorId sector : m_map.sectors.ids()) {
        const auto first = std::ssize(surfaces);
        addFlats({m_map, m_geometry, m_context}, sector, surfaces);
        const std::uint32_t sortKey = m_geometry.sortKeyOf(sector);
        for (const Side& side : m_geometry.topology().sides(sector))
            addWalls({m_map, m_geometry, m_context}, side, sortKey, surfaces);
        surfaces.erase(std::remove_if(surfaces.begin() + first, surfaces.end(), std::not_fn(&Surface::drawable)),
                       surfaces.end());
    }
    return surfaces;
}

std::vector<Surface> SurfaceBuilder::touchedBy(const ChangeSet& changes, std::vector<SectorId> reshaped) const {
    std::vector<LinedefId> lines = changes.linedefs;
    for (const SidedefId sidedef : changes.sidedefs)
        m_geometry.topology().addLinesWith(sidedef, lines);
    std::vector<SectorId> sectors = changes.sectors;
    for (const SectorId sector : changes.sectors)
        m_geometry.effects().addControlledBy(sector, sectors);
    for (const LinedefId line : lines)
        if (const auto front = sideOf(m_map, line, false); front && effectOf(m_map, m_map.linedefs[line]))
            m_geometry.effects().addControlledBy(front->sector, sectors);
    // Sloped 3D floors are compared at the sector's centre, which moves when the sector is reshaped.
    for (const SectorId sector : reshaped)
        if (!m_geometry.effects().of(sector).floors3d.empty())
            sectors.push_back(sector);
    sortUnique(sectors);
    for (const SectorId sector : sectors) {
        reshaped.push_back(sector);
        m_geometry.addSectorsSurroundedBy(sector, reshaped);
        std::ranges::transform(m_geometry.topology().sides(sector), std::back_inserter(lines), &Side::line);
    }
    sortUnique(reshaped);
    sortUnique(lines);

    std::vector<Surface> surfaces;
    for (const SectorId sector : reshaped)
        addFlats({m_map, m_geometry, m_context}, sector, surfaces);
    for (const LinedefId line : lines)
        for (const bool isBack : {false, true})
            addSide(line, isBack, surfaces);
    return surfaces;
}

void SurfaceBuilder::addSide(LinedefId line, bool isBack, std::vector<Surface>& surfaces) const {
    using enum SurfacePart;
    if (const auto side = sideOf(m_map, line, isBack))
        addWalls({m_map, m_geometry, m_context}, *side, m_geometry.sortKeyOf(side->sector), surfaces);
    else
        for (const SurfacePart part : {Lower, Middle, Upper, SkyWall})
            surfaces.push_back({SurfaceRef{line.index, part, isBack}.id()});
}

} // namespace wadwright
