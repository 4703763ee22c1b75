#pragma once

#include "core/geometry/sectors/sector_planes.h"
#include "core/geometry/surfaces/texture_mapping.h"
#include "core/geometry/surfaces/wall_extent.h"

namespace wadwright {

/// Builds the meshes of the walls on one side of a linedef. They face that side's sector.
class WallMesher {
public:
    WallMesher(const SurfaceSource& source, const Side& side, std::uint32_t sortKey);

    [[nodiscard]] WallEdge edgeOf(const Plane& plane) const { return {plane.at(m_side.from), plane.at(m_side.to)}; }
    [[nodiscard]] SurfaceRef nameOf(SurfacePart part) const { return {m_side.line.index, part, m_side.isBack}; }
    [[nodiscard]] Surface emptySurface(SurfaceRef name) const;
    /// `anchor` is the height of the texture's top row, before offsets are applied. Unless `lightSector` is given, the
    /// wall is split at the heights where 3D floors change the light.
    [[nodiscard]] Surface wall(SurfaceRef name, const WallExtent& extent, TextureMapping mapping, double anchor,
                               std::optional<SectorId> lightSector = {}) const;

private:
    void addPolygon(Surface& surface, const WallExtent& extent, const TextureMapping& mapping, double anchor,
                    SectorId lightSector) const;

    const Side& m_side;
    std::uint32_t m_sortKey;
    std::uint32_t m_fakeContrast = 0;
    std::vector<LightBand> m_lightBands;
};

} // namespace wadwright
