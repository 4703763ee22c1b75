#include "core/geometry/surfaces/wall_mesher.h"

#include "core/map/field_values.h"

#include <numbers>

namespace wadwright {

WallMesher::WallMesher(const SurfaceSource& source, const Side& side, std::uint32_t sortKey)
    : m_side(side), m_sortKey(sortKey), m_lightBands(lightBandsOf(source.map, source.geometry, side.sector)) {
    if (!field::flag(source.map.sidedefs[side.sidedef].fields, "nofakecontrast"))
        m_fakeContrast =
            (side.from.y == side.to.y ? style::darker : 0) | (side.from.x == side.to.x ? style::brighter : 0);
}

Surface WallMesher::emptySurface(SurfaceRef name) const {
    return {.id = name.id(), .sector = m_side.sector.index, .place = m_sortKey};
}

Surface WallMesher::wall(SurfaceRef name, const WallExtent& extent, TextureMapping mapping, double anchor,
                         std::optional<SectorId> lightSector) const {
    Surface surface = emptySurface(name);
    if (m_side.from == m_side.to)
        return surface;
    const bool isLit = mapping.material.blend != Blend::Sky;
    mapping.style |= style::wall | (isLit ? m_fakeContrast : 0);
    surface.material = mapping.material;
    if (m_lightBands.empty() || lightSector || !isLit || extent.isEmpty()) {
        addPolygon(surface, extent, mapping, anchor, lightSector.value_or(m_side.sector));
        return surface;
    }
    WallExtent remaining = extent;
    SectorId source = m_side.sector;
    for (const LightBand& band : m_lightBands) {
        WallExtent piece = remaining;
        if (!piece.above(edgeOf(band.top)).isEmpty())
            addPolygon(surface, piece, mapping, anchor, source);
        remaining.below(edgeOf(band.top));
        source = band.source;
    }
    if (!remaining.isEmpty())
        addPolygon(surface, remaining, mapping, anchor, source);
    return surface;
}

void WallMesher::addPolygon(Surface& surface, const WallExtent& extent, const TextureMapping& mapping, double anchor,
                            SectorId lightSector) const {
    const glm::dvec2 along = m_side.to - m_side.from;
    const double length = glm::length(along);
    // A zero-height wall is not expanded, because that would make it visible.
    const bool expands =
        !extent.isEmpty() && (mapping.material.blend == Blend::Opaque || mapping.material.blend == Blend::Sky);
    const auto heading =
        static_cast<std::uint32_t>(64 + std::lround(std::atan2(along.y, along.x) * 32 / std::numbers::pi));
    const auto addFan = [&](std::span<const glm::dvec2> corners) {
        const auto first = static_cast<std::uint32_t>(surface.vertices.size());
        surface.vertices.reserve(first + corners.size());
        surface.indices.reserve(surface.indices.size() + 3 * corners.size());
        for (std::uint32_t i = 0; i < corners.size(); ++i) {
            const double part = corners[i].x;
            const double z = corners[i].y;
            LevelVertex& vertex = surface.vertices.emplace_back(mapping.vertex(
                {part == 1 ? m_side.to : m_side.from + part * along, z}, {part * length, anchor - z}, lightSector));
            // The corners are counter-clockwise, so the top is where the outline runs back toward the wall's start.
            const bool isOnTop =
                corners[(i + 1) % corners.size()].x < corners[(i + corners.size() - 1) % corners.size()].x;
            if (expands)
                vertex.style |= style::expands | (isOnTop ? style::expandsUp : 0) |
                                (heading + (part > 0.5 ? 0 : 32)) % 64 << style::expandDirectionShift;
            if (i >= 2)
                surface.indices.insert(surface.indices.end(), {first, first + i - 1, first + i});
        }
    };
    if (extent.isQuad())
        addFan(std::array<glm::dvec2, 4>{
            {{0, extent.bottom().x}, {1, extent.bottom().y}, {1, extent.top().y}, {0, extent.top().x}}});
    else
        addFan(extent.corners());
}

} // namespace wadwright
