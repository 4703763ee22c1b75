#include "core/geometry/surface_builder.h"

#include "core/base/sorted.h"
#include "core/geometry/sector_space.h"
#include "core/geometry/walls.h"

#include <algorithm>
#include <functional>

namespace wadwright {

std::vector<Surface> SurfaceBuilder::all() const {
    std::vector<Surface> surfaces;
    for (const SectorId sector : m_map.sectors.ids()) {
        const auto first = std::ssize(surfaces);
        addPlanes(sector, surfaces);
        for (const Side& side : m_plan.topology().sides(sector))
            addWalls(m_map, side, m_plan.placeOf(sector), m_context, surfaces);
        surfaces.erase(std::remove_if(surfaces.begin() + first, surfaces.end(), std::not_fn(&Surface::drawable)),
                       surfaces.end());
    }
    return surfaces;
}

std::vector<Surface> SurfaceBuilder::touchedBy(const ChangeSet& changes, std::vector<SectorId> reshaped) const {
    std::vector<LinedefId> lines = changes.linedefs;
    for (const SidedefId sidedef : changes.sidedefs)
        m_plan.topology().addLinesWith(sidedef, lines);
    for (const SectorId sector : changes.sectors) {
        reshaped.push_back(sector);
        m_plan.addGuestsOf(sector, reshaped);
        std::ranges::transform(m_plan.topology().sides(sector), std::back_inserter(lines), &Side::line);
    }
    sortUnique(reshaped);
    sortUnique(lines);

    std::vector<Surface> surfaces;
    for (const SectorId sector : reshaped)
        addPlanes(sector, surfaces);
    for (const LinedefId line : lines)
        for (const bool isBack : {false, true})
            addSide(line, isBack, surfaces);
    return surfaces;
}

void SurfaceBuilder::addSide(LinedefId line, bool isBack, std::vector<Surface>& surfaces) const {
    using enum SurfacePart;
    if (const auto side = sideOf(m_map, line, isBack))
        addWalls(m_map, *side, m_plan.placeOf(side->sector), m_context, surfaces);
    else
        for (const SurfacePart part : {Lower, Middle, Upper, SkyWall})
            surfaces.push_back({SurfaceName{line.index, part, isBack}.id()});
}

void SurfaceBuilder::addPlanes(SectorId sector, std::vector<Surface>& surfaces) const {
    using enum SurfacePart;
    for (const SurfacePart part : {Floor, Ceiling, GhostFloor, GhostCeiling})
        surfaces.push_back(plane(sector, part));
}

Surface SurfaceBuilder::plane(SectorId sector, SurfacePart part) const {
    const bool isGhost = part == SurfacePart::GhostFloor || part == SurfacePart::GhostCeiling;
    const bool isCeiling = part == SurfacePart::Ceiling || part == SurfacePart::GhostCeiling;
    const FlatMesh& mesh = isGhost ? m_plan.shape(sector).ghost : m_plan.shape(sector).mesh;
    Surface surface{
        .id = SurfaceName{sector.index, part}.id(), .sector = sector.index, .place = m_plan.placeOf(sector)};
    if (mesh.indices.empty())
        return surface;

    const Sector& own = m_map.sectors[sector];
    const NameId flat = isCeiling ? own.ceilingTexture : own.floorTexture;
    surface.material = isSky(m_map, flat) ? m_context.sky() : m_context.flat(m_map.names.key(flat));
    const auto heightIn = [&](const Sector& in) {
        return !isCeiling ? in.floorHeight : isSky(m_map, in.ceilingTexture) ? skyHeight : in.ceilingHeight;
    };
    double height = heightIn(own);
    // The game shows the host's planes in place of a ghost's, so a ghost's stay behind them.
    if (const auto host = m_plan.hostOf(sector); host && isGhost) {
        const double hosts = heightIn(m_map.sectors[*host]);
        height = isCeiling ? std::max(height, hosts + 1) : std::min(height, hosts - 1);
    }

    const std::uint32_t look = m_context.flatScroller(sector, isCeiling) << style::scrollShift;
    surface.vertices.reserve(mesh.vertices.size());
    for (const glm::dvec2 point : mesh.vertices)
        surface.vertices.push_back(
            {glm::vec3(point, height), {point.x, -point.y}, surface.material->id, sector.index, look});
    surface.indices = mesh.indices;
    if (isCeiling)
        std::ranges::reverse(surface.indices);
    return surface;
}

} // namespace wadwright
