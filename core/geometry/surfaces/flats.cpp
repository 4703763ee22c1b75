#include "core/geometry/surfaces/flats.h"

#include "core/geometry/sectors/sector_planes.h"

#include <algorithm>

namespace wadwright {
namespace {

using enum SurfacePart;

/// Planes that are closer together than this count as the same plane.
constexpr double planeEpsilon = 1.0 / 64;

class SectorFlats {
public:
    SectorFlats(const SurfaceSource& source, SectorId sector)
        : m_source(source), m_map(source.map), m_sector(sector), m_sortKey(source.geometry.sortKeyOf(sector)),
          m_shape(source.geometry.shape(sector)), m_effects(source.geometry.effects().of(sector)),
          m_lightBands(lightBandsOf(m_map, source.geometry, sector)) {}

    [[nodiscard]] Surface baseFlat(SurfacePart part) const {
        const bool isSelfRef = part == SelfRefFloor || part == SelfRefCeiling;
        const bool isCeiling = part == Ceiling || part == SelfRefCeiling;
        const FlatMesh& mesh = isSelfRef ? m_shape.selfRefMesh : m_shape.mesh;
        const SurfaceRef name{m_sector.index, part};
        if (mesh.indices.empty())
            return emptySurface(name);
        Plane plane = planeIn(m_sector, isCeiling);
        // The game draws the surrounding sector's flats over a self-referencing area, so its own flats are kept behind
        // them.
        if (const auto surrounding = m_source.geometry.surroundingSectorOf(m_sector); surrounding && isSelfRef) {
            const double surroundingHeight = planeIn(*surrounding, isCeiling).height;
            plane = {isCeiling ? std::max(plane.height, surroundingHeight + 1)
                               : std::min(plane.height, surroundingHeight - 1)};
        }
        const SectorId lightSector =
            m_effects.lightSectors[isCeiling ? 1 : 0].value_or(lightSectorNextTo(plane, isCeiling));
        return makeFlat(name, mesh, plane, isCeiling, mappingOf({m_sector.index, isCeiling ? Ceiling : Floor}),
                        lightSector);
    }

    /// Appends the real floor under deep water, and the water's surface as seen from below.
    void addUnderWater(std::vector<Surface>& surfaces) const {
        if (!m_effects.water || m_shape.mesh.indices.empty())
            return;
        const Plane realFloor = realPlanesOf(m_map, m_source.geometry, m_sector).floor;
        const Plane surface = planeIn(m_sector, false);
        if (!isAboveAnywhere(surface, realFloor))
            return;
        const SectorId lightSector = m_effects.water->keepsLight ? m_sector : m_effects.water->control;
        for (const SurfacePart part : {Floor, Ceiling}) {
            const SurfaceRef name{.element = m_sector.index, .part = part, .isInner = true};
            surfaces.push_back(makeFlat(name, m_shape.mesh, part == Floor ? realFloor : surface, part == Ceiling,
                                        mappingOf(name), lightSector));
        }
    }

    void addFloors3d(std::vector<Surface>& surfaces) const {
        for (const Floor3d& floor3d : m_effects.floors3d)
            if (floor3d.opacity.alpha > 0)
                for (const SurfacePart part : {Floor, Ceiling})
                    addFloor3dFace(floor3d, part, surfaces);
    }

private:
    [[nodiscard]] Plane planeIn(SectorId sector, bool isCeiling) const {
        if (isCeiling && isSky(m_map, m_map.sectors[sector].ceilingTexture))
            return {skyHeight};
        const Planes planes = drawnPlanesOf(m_map, m_source.geometry, sector);
        return isCeiling ? planes.ceiling : planes.floor;
    }

    /// Returns whether `high` is above `low` at any point of the sector.
    [[nodiscard]] bool isAboveAnywhere(const Plane& high, const Plane& low) const {
        return std::ranges::any_of(m_shape.mesh.vertices,
                                   [&](glm::dvec2 at) { return high.at(at) > low.at(at) + planeEpsilon; });
    }

    [[nodiscard]] SectorId lightSectorNextTo(const Plane& plane, bool below) const {
        const glm::dvec2 centre = m_shape.bounds.centre();
        return lightSourceAt(m_lightBands, m_sector,
                             {centre, plane.at(centre) + (below ? -planeEpsilon : planeEpsilon)});
    }

    [[nodiscard]] bool showsSky(SurfaceRef flat) const {
        const Sector& owner = m_map.sectors[{flat.element}];
        return isSky(m_map, flat.part == Ceiling ? owner.ceilingTexture : owner.floorTexture);
    }

    [[nodiscard]] TextureMapping mappingOf(SurfaceRef name) const {
        const SurfaceRef flat = editedSurfaceOf(m_source.geometry, m_map, name);
        return showsSky(flat) ? skyMapping(m_source, m_sector)
                              : flatMapping(m_source, {flat.element}, flat.part == Ceiling, Blend::Opaque);
    }

    void addFloor3dFace(const Floor3d& floor3d, SurfacePart part, std::vector<Surface>& surfaces) const {
        const Planes planes = planesOf(m_map, m_source.geometry, floor3d);
        const Plane& plane = part == Floor ? planes.ceiling : planes.floor;
        SurfaceRef name{.element = m_sector.index, .part = part, .floor3d = floor3d.line};
        const SurfaceRef flat = editedSurfaceOf(m_source.geometry, m_map, name);
        const Sector& control = m_map.sectors[{flat.element}];
        const bool hasNoFlat =
            m_map.names.isBlank(flat.part == Ceiling ? control.ceilingTexture : control.floorTexture);
        if (showsSky(flat) || hasNoFlat || !isAboveAnywhere(plane, planeIn(m_sector, false)) ||
            !isAboveAnywhere(planeIn(m_sector, true), plane))
            return;
        // Skip a face that is coplanar with an earlier one, because the two would z-fight.
        for (const Floor3d& earlier : std::span(m_effects.floors3d.data(), &floor3d))
            if (const Planes earlierPlanes = planesOf(m_map, m_source.geometry, earlier);
                earlier.opacity.alpha > 0 && earlier.opacity.alpha >= floor3d.opacity.alpha &&
                !isAboveAnywhere(part == Floor ? earlierPlanes.ceiling : earlierPlanes.floor, plane) &&
                !isAboveAnywhere(plane, part == Floor ? earlierPlanes.ceiling : earlierPlanes.floor))
                return;
        TextureMapping mapping = flatMapping(m_source, {flat.element}, flat.part == Ceiling, blendFor(floor3d.opacity));
        mapping.opacity = floor3d.opacity;
        for (const bool isInner : {false, true}) {
            name.isInner = isInner;
            const bool facesDown = (part == Ceiling) != isInner;
            if (!isInner || (floor3d.rendersInside && !floor3d.isThin))
                surfaces.push_back(
                    makeFlat(name, m_shape.mesh, plane, facesDown, mapping, lightSectorNextTo(plane, facesDown)));
        }
    }

    [[nodiscard]] Surface emptySurface(SurfaceRef name) const {
        return {.id = name.id(), .sector = m_sector.index, .place = m_sortKey};
    }

    [[nodiscard]] Surface makeFlat(SurfaceRef name, const FlatMesh& mesh, const Plane& plane, bool facesDown,
                                   const TextureMapping& mapping, SectorId lightSector) const {
        Surface surface = emptySurface(name);
        surface.material = mapping.material;
        surface.vertices.reserve(mesh.vertices.size());
        for (const glm::dvec2 point : mesh.vertices)
            surface.vertices.push_back(mapping.vertex({point, plane.at(point)}, {point.x, -point.y}, lightSector));
        surface.indices = mesh.indices;
        if (facesDown)
            std::ranges::reverse(surface.indices);
        return surface;
    }

    const SurfaceSource& m_source;
    const Map& m_map;
    SectorId m_sector;
    std::uint32_t m_sortKey;
    const SectorShape& m_shape;
    const SectorEffects& m_effects;
    std::vector<LightBand> m_lightBands;
};

} // namespace

void addFlats(const SurfaceSource& source, SectorId sector, std::vector<Surface>& surfaces) {
    const SectorFlats flats(source, sector);
    for (const SurfacePart part : {Floor, Ceiling, SelfRefFloor, SelfRefCeiling})
        surfaces.push_back(flats.baseFlat(part));
    flats.addUnderWater(surfaces);
    flats.addFloors3d(surfaces);
}

} // namespace wadwright
