#pragma once

#include "core/geometry/floor_plan.h"
#include "core/geometry/surface_id.h"
#include "core/map/change_set.h"

namespace wadwright {

/// The bits of LevelVertex::style. The level's vertex shader reads the same.
namespace style {
inline constexpr std::uint32_t darker = 1;   ///< A wall that runs east to west.
inline constexpr std::uint32_t brighter = 2; ///< A wall that runs north to south.
inline constexpr std::uint32_t wall = 4;
inline constexpr std::uint32_t missing = 8; ///< The map gives it no texture.
/// Walls of different heights meet at corners that they do not share, and rounding would leave pinholes there. So the
/// shader pushes a wall's corners outward by a small part of a pixel.
inline constexpr std::uint32_t swells = 16;
inline constexpr std::uint32_t swellsUp = 32;
inline constexpr std::uint32_t swellDirectionShift = 6; ///< Six bits: 64ths of a turn.
inline constexpr std::uint32_t scrollShift = 12;
} // namespace style

struct SurfaceTexture {
    Material material;
    double height = 0; ///< In texels.
};

/// What surfaces need beyond the map.
class SurfaceContext {
public:
    virtual ~SurfaceContext() = default;

    virtual SurfaceTexture wall(const std::string& name, bool masked) = 0;
    virtual Material flat(const std::string& name) = 0;
    virtual Material sky() = 0;
    /// A wall that is flat now keeps its room in the buffers if a sector on either side of it can move.
    [[nodiscard]] virtual bool canMove(SectorId sector) const = 0;
    /// Rows of the scroll table; 0 stands still.
    [[nodiscard]] virtual std::uint32_t wallScroller(SidedefId side) const = 0;
    [[nodiscard]] virtual std::uint32_t flatScroller(SectorId sector, bool ceiling) const = 0;
};

/// Turns sectors and sides into surfaces, textured as the game textures them.
class SurfaceBuilder {
public:
    SurfaceBuilder(const Map& map, const FloorPlan& plan, SurfaceContext& context)
        : m_map(map), m_plan(plan), m_context(context) {}

    /// Every drawable surface.
    [[nodiscard]] std::vector<Surface> all() const;
    /// The surfaces that the changes may have touched. Those that no longer exist are there too, undrawable.
    /// `changes` must list the lines of its vertices. Of the `reshaped` sectors only the planes are built.
    [[nodiscard]] std::vector<Surface> touchedBy(const ChangeSet& changes, std::vector<SectorId> reshaped = {}) const;

private:
    [[nodiscard]] Surface plane(SectorId sector, SurfacePart part) const;
    void addSide(LinedefId line, bool isBack, std::vector<Surface>& surfaces) const;
    void addPlanes(SectorId sector, std::vector<Surface>& surfaces) const;

    const Map& m_map;
    const FloorPlan& m_plan;
    SurfaceContext& m_context;
};

} // namespace wadwright
