#pragma once

#include "core/geometry/sectors/sector_geometry.h"
#include "core/geometry/surfaces/surface_id.h"
#include "core/map/change_set.h"

namespace wadwright {

/// The bits of LevelVertex::style. They must match those in the level's vertex shader.
namespace style {
inline constexpr std::uint32_t darker = 1;   ///< Fake contrast for a wall that runs east to west.
inline constexpr std::uint32_t brighter = 2; ///< Fake contrast for a wall that runs north to south.
inline constexpr std::uint32_t wall = 4;
inline constexpr std::uint32_t missing = 8; ///< The wall needs a texture, but the map has none there.
/// Walls of different heights meet at T-junctions, where rounding would leave pinholes. To close them, the shader
/// pushes a wall's corners outward by a fraction of a pixel.
inline constexpr std::uint32_t expands = 16;
inline constexpr std::uint32_t expandsUp = 32;
inline constexpr std::uint32_t expandDirectionShift = 6; ///< The direction has six bits, in 64ths of a turn.
/// The bits from here up hold the surface's row in the table of scroll offsets.
inline constexpr std::uint32_t scrollShift = 12;
/// The sky has no fake contrast, so it reuses those two bits. This one marks a mirrored sky.
inline constexpr std::uint32_t flipped = darker;
/// The sky comes from a sky transfer special.
inline constexpr std::uint32_t transferred = brighter;
} // namespace style

struct SurfaceTexture {
    Material material;
    double height = 0;        ///< In texels.
    glm::dvec2 scale{1};      ///< In texels per map unit.
    bool pansInUnits = false; ///< True if offsets are in map units instead of texels.
    double horizon = 0;       ///< For a sky, the texture row that appears at eye level.
};

/// Supplies what surfaces need besides the map: textures, scrollers, and which sectors can move.
class SurfaceContext {
public:
    virtual ~SurfaceContext() = default;

    /// If `blend` is Blend::Masked, the returned material has whichever blend mode the texture's image needs.
    virtual SurfaceTexture wall(const std::string& name, Blend blend) = 0;
    virtual SurfaceTexture flat(const std::string& name, Blend blend) = 0;
    /// Returns the map's default sky.
    virtual SurfaceTexture sky() = 0;
    [[nodiscard]] virtual bool isTexture(const std::string& name) const = 0;
    /// A zero-height wall keeps its space in the buffers if the sector on either side of it can move.
    [[nodiscard]] virtual bool canMove(SectorId sector) const = 0;
    /// Returns the wall's row in the table of scroll offsets. Row 0 does not scroll.
    [[nodiscard]] virtual std::uint32_t wallScroller(SidedefId side) const = 0;
    /// Returns the flat's row in the table of scroll offsets.
    [[nodiscard]] virtual std::uint32_t flatScroller(SectorId sector, bool ceiling) const = 0;
};

/// Builds surfaces from sectors and sides, and textures them the way the game does.
class SurfaceBuilder {
public:
    SurfaceBuilder(const Map& map, const SectorGeometry& geometry, SurfaceContext& context)
        : m_map(map), m_geometry(geometry), m_context(context) {}

    /// Returns every drawable surface.
    [[nodiscard]] std::vector<Surface> all() const;
    /// Returns the surfaces that the changes may have affected. Surfaces that no longer exist are included as empty
    /// surfaces, except for those of 3D floors and deep water. If `changes` lists a vertex, it must also list that
    /// vertex's linedefs. For the `reshaped` sectors, only the flats are built.
    [[nodiscard]] std::vector<Surface> touchedBy(const ChangeSet& changes, std::vector<SectorId> reshaped = {}) const;

private:
    void addSide(LinedefId line, bool isBack, std::vector<Surface>& surfaces) const;

    const Map& m_map;
    const SectorGeometry& m_geometry;
    SurfaceContext& m_context;
};

} // namespace wadwright
