#include "core/geometry/walls.h"

#include "core/geometry/sector_space.h"

#include <algorithm>
#include <numbers>

namespace wadwright {
namespace {

struct Extent {
    double bottom = 0;
    double top = 0;
};

/// The walls of one side. "Near" is the sector that it faces, and "far" the one behind it. A texture's anchor is
/// the height of its top row before the sidedef's offset.
class SideWalls {
public:
    SideWalls(const Map& map, const Side& side, std::uint32_t place, SurfaceContext& context)
        : m_map(map), m_side(side), m_place(place), m_context(context), m_sidedef(map.sidedefs[side.sidedef]),
          m_near(map.sectors[side.sector]), m_far(side.other ? &map.sectors[*side.other] : nullptr),
          m_underSky(isSky(map, m_near.ceilingTexture)),
          m_betweenSkies(m_underSky && m_far && isSky(map, m_far->ceilingTexture)),
          m_eitherMoves(context.canMove(side.sector) || (side.other && context.canMove(*side.other))) {}

    [[nodiscard]] Surface lower() const {
        if (!hasSteps())
            return none(SurfacePart::Lower);
        const Extent extent{m_near.floorHeight, lowerTop()};
        if (m_map.names.isBlank(m_sidedef.lowerTexture))
            return missing(SurfacePart::Lower, extent, m_far->floorTexture);
        // Between two skies the game takes the far ceiling for the near one.
        const double ceiling = m_betweenSkies ? m_far->ceilingHeight : m_near.ceilingHeight;
        return textured(SurfacePart::Lower, extent, m_sidedef.lowerTexture,
                        [&](double) { return has(LineFlag::LowerUnpegged) ? ceiling : m_far->floorHeight; });
    }

    [[nodiscard]] Surface upper() const {
        if (!hasSteps() || m_betweenSkies)
            return none(SurfacePart::Upper);
        const Extent extent{upperBottom(), m_near.ceilingHeight};
        if (m_map.names.isBlank(m_sidedef.upperTexture))
            return missing(SurfacePart::Upper, extent, m_far->ceilingTexture);
        return textured(SurfacePart::Upper, extent, m_sidedef.upperTexture, [&](double height) {
            return has(LineFlag::UpperUnpegged) ? m_near.ceilingHeight : m_far->ceilingHeight + height;
        });
    }

    [[nodiscard]] Surface middle() const {
        if (m_far)
            return masked();
        const Extent extent{m_near.floorHeight, m_near.ceilingHeight};
        if (m_map.names.isBlank(m_sidedef.middleTexture))
            return missing(SurfacePart::Middle, extent, m_near.floorTexture);
        return textured(SurfacePart::Middle, extent, m_sidedef.middleTexture, [&](double height) {
            return has(LineFlag::LowerUnpegged) ? m_near.floorHeight + height : m_near.ceilingHeight;
        });
    }

    [[nodiscard]] Surface sky() const {
        if (!m_underSky || (m_betweenSkies && !hasSteps()))
            return none(SurfacePart::SkyWall);
        Extent extent{std::max(m_near.floorHeight, m_betweenSkies ? lowerTop() : m_near.ceilingHeight), skyHeight};
        if (m_betweenSkies && !isShut(m_map, m_side))
            extent.top = extent.bottom;
        return needed(extent) ? quad(SurfacePart::SkyWall, extent, m_context.sky(), 0) : none(SurfacePart::SkyWall);
    }

private:
    [[nodiscard]] bool has(LineFlag flag) const { return m_map.linedefs[m_side.line].flags.has(flag); }
    [[nodiscard]] bool hasSteps() const { return m_far && m_far != &m_near; }
    [[nodiscard]] bool needed(Extent extent) const { return extent.top > extent.bottom || m_eitherMoves; }
    [[nodiscard]] double upperBottom() const { return std::max(m_far->ceilingHeight, m_near.floorHeight); }

    [[nodiscard]] double lowerTop() const {
        return m_betweenSkies ? m_far->floorHeight
                              : std::min({m_far->floorHeight, m_near.ceilingHeight, upperBottom()});
    }

    /// Not tiled upward, and clipped to the opening.
    [[nodiscard]] Surface masked() const {
        const Extent opening{std::max(m_near.floorHeight, m_far->floorHeight),
                             std::min(m_near.ceilingHeight, m_far->ceilingHeight)};
        if (m_map.names.isBlank(m_sidedef.middleTexture) || !needed(opening))
            return none(SurfacePart::Middle);
        const SurfaceTexture texture = m_context.wall(m_map.names.key(m_sidedef.middleTexture), true);
        const double anchor = has(LineFlag::LowerUnpegged) ? opening.bottom + texture.height : opening.top;
        const double top = anchor + m_sidedef.offset.y;
        const Extent extent{std::max(opening.bottom, top - texture.height), std::min(opening.top, top)};
        return needed(extent) ? quad(SurfacePart::Middle, extent, texture.material, anchor) : none(SurfacePart::Middle);
    }

    [[nodiscard]] Surface textured(SurfacePart part, Extent extent, NameId name, const auto& anchorFor) const {
        if (!needed(extent))
            return none(part);
        const SurfaceTexture texture = m_context.wall(m_map.names.key(name), false);
        return quad(part, extent, texture.material, anchorFor(texture.height));
    }

    /// The game floods such a gap with the flat behind it, and maps count on that.
    [[nodiscard]] Surface missing(SurfacePart part, Extent extent, NameId flat) const {
        if (!needed(extent))
            return none(part);
        const Material material = isSky(m_map, flat) ? m_context.sky() : m_context.flat(m_map.names.key(flat));
        return quad(part, extent, material, 0, style::missing);
    }

    [[nodiscard]] Surface none(SurfacePart part) const {
        return {.id = SurfaceName{m_side.line.index, part, m_side.isBack}.id(),
                .sector = m_side.sector.index,
                .place = m_place};
    }

    [[nodiscard]] Surface quad(SurfacePart part, Extent extent, Material material, double anchor,
                               std::uint32_t look = 0) const {
        Surface surface = none(part);
        const glm::dvec2 along = m_side.to - m_side.from;
        if (along == glm::dvec2(0))
            return surface;
        look |= style::wall | (along.y == 0 ? style::darker : 0) | (along.x == 0 ? style::brighter : 0) |
                m_context.wallScroller(m_side.sidedef) << style::scrollShift;
        const double top = std::max(extent.top, extent.bottom);
        // A wall of no height would swell into sight.
        const bool swells = top > extent.bottom && material.blend != Blend::Masked;
        const auto heading =
            static_cast<std::uint32_t>(64 + std::lround(std::atan2(along.y, along.x) * 32 / std::numbers::pi));
        const auto corner = [&](bool atEnd, double z) {
            const std::uint32_t outward = (heading + (atEnd ? 0 : 32)) % 64 << style::swellDirectionShift;
            const std::uint32_t swell = swells ? style::swells | (z == top ? style::swellsUp : 0) | outward : 0;
            const glm::dvec2 uv = m_sidedef.offset + glm::dvec2(atEnd ? glm::length(along) : 0, anchor - z);
            return LevelVertex{glm::vec3(atEnd ? m_side.to : m_side.from, z), uv, material.id, surface.sector,
                               look | swell};
        };
        surface.material = material;
        surface.vertices = {corner(false, extent.bottom), corner(true, extent.bottom), corner(true, top),
                            corner(false, top)};
        surface.indices = {0, 1, 2, 0, 2, 3};
        return surface;
    }

    const Map& m_map;
    const Side& m_side;
    std::uint32_t m_place;
    SurfaceContext& m_context;
    const Sidedef& m_sidedef;
    const Sector& m_near;
    const Sector* m_far;
    bool m_underSky;
    bool m_betweenSkies;
    bool m_eitherMoves;
};

} // namespace

void addWalls(const Map& map, const Side& side, std::uint32_t place, SurfaceContext& context,
              std::vector<Surface>& surfaces) {
    const SideWalls walls(map, side, place, context);
    surfaces.push_back(walls.lower());
    surfaces.push_back(walls.middle());
    surfaces.push_back(walls.upper());
    surfaces.push_back(walls.sky());
}

} // namespace wadwright
