#include "core/geometry/surfaces/walls.h"

#include "core/geometry/surfaces/wall_mesher.h"
#include "core/map/field_values.h"

#include <algorithm>

namespace wadwright {
namespace {

using enum SurfacePart;

/// Builds the walls of one side. As in Doom's renderer, the front sector is the one that this side faces, and the back
/// sector is the one behind it. A texture's anchor is the height of its top row, before the sidedef's offset is
/// applied.
class SideWalls {
public:
    SideWalls(const SurfaceSource& source, const Side& side, std::uint32_t sortKey)
        : m_source(source), m_map(source.map), m_side(side), m_line(m_map.linedefs[side.line]),
          m_sidedef(m_map.sidedefs[side.sidedef]), m_mesher(source, side, sortKey),
          m_front(drawnPlanesOf(m_map, source.geometry, side.sector)),
          m_back(side.other ? drawnPlanesOf(m_map, source.geometry, *side.other) : m_front),
          m_underSky(isSky(m_map, m_map.sectors[side.sector].ceilingTexture)),
          m_betweenSkies(m_underSky && side.other && isSky(m_map, m_map.sectors[*side.other].ceilingTexture)),
          m_eitherSectorCanMove(sectorCanMove(side.sector) || (side.other && sectorCanMove(*side.other))) {}

    [[nodiscard]] Surface lower() const {
        if (!separatesTwoSectors())
            return emptySurface(Lower);
        WallExtent extent = between(m_front.floor, m_back.floor);
        if (!m_betweenSkies)
            extent.below(edge(m_front.ceiling)).below(edge(m_back.ceiling));
        // When both ceilings are sky, the game uses the back ceiling's height in place of the front one's.
        const double ceiling = m_betweenSkies ? m_back.ceiling.height : m_front.ceiling.height;
        return solidWall(m_mesher.nameOf(Lower), extent, has(LineFlag::LowerUnpegged) ? ceiling : m_back.floor.height,
                         false);
    }

    [[nodiscard]] Surface upper() const {
        if (!separatesTwoSectors() || m_betweenSkies)
            return emptySurface(Upper);
        const bool isTopPegged = has(LineFlag::UpperUnpegged);
        return solidWall(m_mesher.nameOf(Upper), between(m_back.ceiling, m_front.ceiling).above(edge(m_front.floor)),
                         isTopPegged ? m_front.ceiling.height : m_back.ceiling.height, !isTopPegged);
    }

    [[nodiscard]] Surface middle() const {
        if (m_side.other)
            return maskedMiddle();
        const WallExtent extent = between(m_front.floor, m_front.ceiling);
        if (const auto effect = effectOf(m_map, m_line); effect && effect->kind == EffectKind::Horizon)
            return m_mesher.wall(m_mesher.nameOf(Middle), extent, flatBleedMapping(m_side.sector, m_underSky), 0);
        const bool isBottomPegged = has(LineFlag::LowerUnpegged);
        return solidWall(m_mesher.nameOf(Middle), extent,
                         isBottomPegged ? m_front.floor.height : m_front.ceiling.height, isBottomPegged);
    }

    [[nodiscard]] Surface sky() const {
        if (!m_underSky || (m_betweenSkies && !separatesTwoSectors()))
            return emptySurface(SkyWall);
        WallExtent extent =
            between(m_front.floor, {skyHeight}).above(edge(m_betweenSkies ? m_back.floor : m_front.ceiling));
        if (m_betweenSkies && !blocksView(m_map, m_source.geometry, m_side))
            extent.below(extent.bottom());
        return needsSurface(extent)
                   ? m_mesher.wall(m_mesher.nameOf(SkyWall), extent, skyMapping(m_source, m_side.sector), 0)
                   : emptySurface(SkyWall);
    }

    void addUnderWater(std::vector<Surface>& surfaces) const {
        const auto& water = m_source.geometry.effects().of(m_side.sector).water;
        if (!water || m_side.other == m_side.sector)
            return;
        const Plane realFloor = realPlanesOf(m_map, m_source.geometry, m_side.sector).floor;
        WallExtent extent = between(realFloor, m_front.floor);
        const bool unpegged = has(LineFlag::LowerUnpegged);
        double anchor = unpegged && !m_side.other ? realFloor.height : m_front.floor.height;
        if (m_side.other) {
            const Plane farRealFloor = realPlanesOf(m_map, m_source.geometry, *m_side.other).floor;
            const Plane& step = farRealFloor.height < m_back.floor.height ? farRealFloor : m_back.floor;
            extent.below(edge(step));
            anchor = unpegged ? anchor : step.height;
        }
        SurfaceRef name = m_mesher.nameOf(m_side.other ? Lower : Middle);
        name.isInner = true;
        if (!extent.isEmpty())
            surfaces.push_back(solidWall(name, extent, anchor, unpegged && !m_side.other,
                                         water->keepsLight ? m_side.sector : water->control));
    }

    void addFloors3d(std::vector<Surface>& surfaces) const {
        if (!separatesTwoSectors())
            return;
        const auto& inFront = m_source.geometry.effects().of(m_side.sector).floors3d;
        const auto& across = m_source.geometry.effects().of(*m_side.other).floors3d;
        for (const Floor3d& floor3d : across)
            addFloor3dSide(floor3d, inFront, false, surfaces);
        for (const Floor3d& floor3d : inFront)
            if (floor3d.rendersInside)
                addFloor3dSide(floor3d, across, true, surfaces);
    }

private:
    [[nodiscard]] bool sectorCanMove(SectorId sector) const {
        const auto& water = m_source.geometry.effects().of(sector).water;
        return m_source.context.canMove(sector) || (water && m_source.context.canMove(water->control));
    }
    [[nodiscard]] bool has(LineFlag flag) const { return m_line.flags.has(flag); }
    [[nodiscard]] bool separatesTwoSectors() const { return m_side.other && m_side.other != m_side.sector; }
    /// A zero-height wall still gets a surface if a moving sector can expose it.
    [[nodiscard]] bool needsSurface(const WallExtent& extent) const {
        return m_eitherSectorCanMove || !extent.isEmpty();
    }
    [[nodiscard]] WallEdge edge(const Plane& plane) const { return m_mesher.edgeOf(plane); }
    [[nodiscard]] WallExtent between(const Plane& low, const Plane& high) const { return {edge(low), edge(high)}; }
    [[nodiscard]] Surface emptySurface(SurfacePart part) const { return m_mesher.emptySurface(m_mesher.nameOf(part)); }

    [[nodiscard]] WallExtent opening() const {
        return between(m_front.floor, m_front.ceiling).above(edge(m_back.floor)).below(edge(m_back.ceiling));
    }

    [[nodiscard]] bool hasTexture(SurfacePart part) const {
        const NameId name = textureOf(m_sidedef, part);
        return !m_map.names.isBlank(name) &&
               (!mayUseTextureFieldsAsData(m_map, m_line) || m_source.context.isTexture(m_map.names.key(name)));
    }

    [[nodiscard]] bool wrapsMiddle() const {
        constexpr int wrapBit = 16;
        if (const auto effect = effectOf(m_map, m_line); effect && m_map.format == MapFormat::Hexen)
            return (effect->kind == EffectKind::SetIdentification && (effect->args[1] & wrapBit) != 0) ||
                   (effect->kind == EffectKind::Translucent && (effect->args[3] & wrapBit) != 0);
        return field::flag(m_line.fields, "wrapmidtex") || field::flag(m_sidedef.fields, "wrapmidtex");
    }

    /// Builds the middle texture of a two-sided line. It is clipped to the opening, and does not tile vertically unless
    /// a wrap flag is set.
    [[nodiscard]] Surface maskedMiddle() const {
        if (!hasTexture(Middle))
            return emptySurface(Middle);
        WallExtent extent = opening();
        const Opacity opacity = m_source.geometry.effects().opacityOf(m_map, m_side.line);
        if (!needsSurface(extent) || opacity.alpha == 0)
            return emptySurface(Middle);
        TextureMapping mapping = wallMapping(m_source, m_side.sidedef, Middle, blendFor(opacity));
        mapping.opacity = opacity;
        const double anchor = has(LineFlag::LowerUnpegged)
                                  ? std::max(m_front.floor.height, m_back.floor.height) + mapping.height
                                  : std::min(m_front.ceiling.height, m_back.ceiling.height);
        if (const double top = anchor + mapping.offset.y / mapping.scale.y; !wrapsMiddle())
            extent.above(WallEdge(top - mapping.height)).below(WallEdge(top));
        return needsSurface(extent) ? m_mesher.wall(m_mesher.nameOf(Middle), extent, mapping, anchor)
                                    : emptySurface(Middle);
    }

    /// Builds an opaque wall. The texture's top is at height `pegHeight`, or its bottom if `isBottomPegged` is set.
    [[nodiscard]] Surface solidWall(SurfaceRef name, const WallExtent& extent, double pegHeight, bool isBottomPegged,
                                    std::optional<SectorId> lightSector = {}) const {
        if (!needsSurface(extent))
            return m_mesher.emptySurface(name);
        if (hasTexture(name.part)) {
            const TextureMapping mapping = wallMapping(m_source, m_side.sidedef, name.part, Blend::Opaque);
            return m_mesher.wall(name, extent, mapping, isBottomPegged ? pegHeight + mapping.height : pegHeight,
                                 lightSector);
        }
        // Where a texture is missing, the game fills the gap with the flat behind it (flat bleeding), and maps rely on
        // that.
        TextureMapping mapping = flatBleedMapping(m_side.other.value_or(m_side.sector), name.part == Upper);
        if (m_map.names.isBlank(textureOf(m_sidedef, name.part)))
            mapping.style |= style::missing;
        return m_mesher.wall(name, extent, mapping, 0, lightSector);
    }

    /// Textures a wall with the floor or ceiling flat of sector `from`.
    [[nodiscard]] TextureMapping flatBleedMapping(SectorId from, bool isCeiling) const {
        const NameId flat = isCeiling ? m_map.sectors[from].ceilingTexture : m_map.sectors[from].floorTexture;
        if (isSky(m_map, flat))
            return skyMapping(m_source, from);
        const SurfaceTexture texture = m_source.context.flat(m_map.names.key(flat), Blend::Opaque);
        return {.material = texture.material, .scale = texture.scale, .offset = m_sidedef.offset};
    }

    /// `across` holds the 3D floors on the other side of the line.
    void addFloor3dSide(const Floor3d& floor3d, std::span<const Floor3d> across, bool isInner,
                        std::vector<Surface>& surfaces) const {
        const auto control = sideOf(m_map, floor3d.line, false);
        if (!control || floor3d.opacity.alpha == 0 || std::ranges::contains(across, floor3d.control, &Floor3d::control))
            return;
        const Planes planes = planesOf(m_map, m_source.geometry, floor3d);
        WallExtent extent = between(planes.floor, planes.ceiling).above(edge(m_front.floor)).above(edge(m_back.floor));
        if (!m_betweenSkies)
            extent.below(edge(m_front.ceiling)).below(edge(m_back.ceiling));
        // No side is drawn where two non-solid 3D floors, such as liquids, meet.
        for (const Floor3d& other : across)
            if (const Planes otherPlanes = planesOf(m_map, m_source.geometry, other);
                !floor3d.isSolid && !other.isSolid && other.opacity.alpha > 0 &&
                otherPlanes.floor.height <= std::max({planes.floor.height, m_front.floor.height, m_back.floor.height}))
                extent.above(edge(otherPlanes.ceiling));

        const bool usesControlTexture = floor3d.sideTexturePart == Middle;
        const SidedefId texturedSidedef = usesControlTexture ? control->sidedef : m_side.sidedef;
        if (extent.isEmpty() ||
            m_map.names.isBlank(textureOf(m_map.sidedefs[texturedSidedef], floor3d.sideTexturePart)))
            return;
        TextureMapping mapping =
            wallMapping(m_source, texturedSidedef, floor3d.sideTexturePart, blendFor(floor3d.opacity),
                        usesControlTexture ? offsetOf(m_sidedef, Middle) : glm::dvec2());
        mapping.light = lightOf(m_sidedef, floor3d.sideTexturePart);
        mapping.opacity = floor3d.opacity;
        surfaces.push_back(m_mesher.wall({m_side.line.index, Middle, m_side.isBack, floor3d.line, isInner}, extent,
                                         mapping, planes.ceiling.height));
    }

    const SurfaceSource& m_source;
    const Map& m_map;
    const Side& m_side;
    const Linedef& m_line;
    const Sidedef& m_sidedef;
    WallMesher m_mesher;
    Planes m_front;
    Planes m_back; ///< For a one-sided line, these equal the front planes.
    bool m_underSky;
    bool m_betweenSkies;
    bool m_eitherSectorCanMove;
};

/// A masked middle texture and the sides of 3D floors lie in the same plane, and would z-fight where they overlap. This
/// moves each surface from index `first` onward slightly behind the earlier surfaces that it overlaps.
void separateOverlaps(const Side& side, std::size_t middle, std::size_t first, std::vector<Surface>& surfaces) {
    constexpr double offsetPerLayer = 1.0 / 16;
    const auto overlap = [](const Surface& a, const Surface& b) {
        const auto heightsOf = [](const Surface& surface) {
            return std::ranges::minmax(
                surface.vertices | std::views::transform([](const LevelVertex& vertex) { return vertex.position.z; }));
        };
        return a.drawable() && b.drawable() && heightsOf(a).min < heightsOf(b).max &&
               heightsOf(b).min < heightsOf(a).max;
    };
    std::vector<int> layers;
    for (std::size_t later = first; later < surfaces.size(); ++later) {
        int layer = overlap(surfaces[middle], surfaces[later]) ? 1 : 0;
        for (std::size_t earlier = first; earlier < later; ++earlier)
            if (overlap(surfaces[earlier], surfaces[later]))
                layer = std::max(layer, layers[earlier - first] + 1);
        layers.push_back(layer);
        const glm::dvec2 along = glm::normalize(side.to - side.from) * (offsetPerLayer * layer);
        for (LevelVertex& vertex : surfaces[later].vertices)
            vertex.position += glm::vec3(-along.y, along.x, 0);
    }
}

} // namespace

void addWalls(const SurfaceSource& source, const Side& side, std::uint32_t sortKey, std::vector<Surface>& surfaces) {
    const SideWalls walls(source, side, sortKey);
    surfaces.push_back(walls.lower());
    const std::size_t middle = surfaces.size();
    surfaces.push_back(walls.middle());
    surfaces.push_back(walls.upper());
    surfaces.push_back(walls.sky());
    walls.addUnderWater(surfaces);
    const std::size_t firstFloor3d = surfaces.size();
    walls.addFloors3d(surfaces);
    separateOverlaps(side, middle, firstFloor3d, surfaces);
}

} // namespace wadwright
