#pragma once

#include "core/batch/batcher.h"
#include "core/geometry/surfaces/surface_builder.h"
#include "core/project/project.h"
#include "core/scene/map_copy.h"
#include "core/sim/actors/thing_placement.h"
#include "core/sim/specials/scrollers.h"
#include "core/sim/specials/sector_specials.h"
#include "core/texture/material_library.h"

namespace wadwright {

/// Describes how an edit affects the things and actors in the level.
struct LevelChange {
    ChangeSet edited;        ///< Each list is sorted.
    std::vector<Box2> areas; ///< Outside these areas, every point keeps its sector and its slope.
    bool roomsMayHaveChanged = false;
    /// The edited elements, the linedefs of edited vertices and sidedefs, and all sectors whose flats were rebuilt.
    ChangeSet affected;
};

/// A running map, with all the data that its walls, floors and ceilings are drawn from. It owns a copy of the map,
/// which doors, lifts and light effects modify. The surfaces that they change are updated incrementally in the batcher.
class Level final : private SurfaceContext {
public:
    /// `project` must outlive this.
    Level(const Project& project, Map map, Strategy strategy);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

    [[nodiscard]] const Map& map() const { return m_map; }
    [[nodiscard]] const SectorGeometry& geometry() const { return m_geometry; }
    [[nodiscard]] const ExtraSurfaces& extras() const { return m_extras; }
    [[nodiscard]] const Batcher& batcher() const { return m_batcher; }
    [[nodiscard]] const MaterialLibrary& materials() const { return m_materials; }
    /// Returns a table with one row per sector: the light level, white minus the light colour, the fog colour (both
    /// colours as 0xRRGGBB), and the desaturation from 0 to 1.
    [[nodiscard]] const TrackedBuffer<glm::vec4>& lights() const { return m_lightTable; }
    /// Returns the row of `lights()` that applies to a thing at this position.
    [[nodiscard]] glm::vec4 lightOn(const ThingPlacement& placement) const;
    /// Returns false if no sector has ever had coloured light, fog or desaturation. Cheaper shaders can then be used.
    [[nodiscard]] bool hasColouredLight() const { return m_hasColouredLight; }
    /// Returns a table with one row per scroller. Its x and y are the offsets, in texels, to add to u and v.
    [[nodiscard]] const TrackedBuffer<glm::vec4>& scrolls() const { return m_scrollTable; }
    /// Returns the colour that the sky fades to above the top of its texture.
    [[nodiscard]] glm::vec3 zenith() const { return m_zenith; }
    /// Returns whether anything changes from one tic to the next.
    [[nodiscard]] bool isAnimated() const;
    /// Builds all surfaces from scratch for the current state of the map.
    [[nodiscard]] std::vector<Surface> buildAllSurfaces() { return SurfaceBuilder(m_map, m_geometry, *this).all(); }

    void setStrategy(Strategy strategy) { m_batcher.setStrategy(strategy); }
    void compact() { m_batcher.compact(); }
    TriggerResult trigger(LinedefId line) { return m_specials.trigger(line); }
    void tick();
    /// Updates the buffers and tables after triggers and tics, and returns the map elements that those changed.
    ChangeSet update();
    /// Applies an edit of the editor's map. See Scene::updateFromMap.
    LevelChange updateFromMap(const Map& edited, const ChangeSet& changes);

private:
    /// Finds the sectors that specials can move, and adds those whose surfaces must be rebuilt to `stale`.
    void updateMovableSectors(const Map& edited, const CopiedEdit& copied, const TopologyChange& topology,
                              ChangeSet& stale);
    /// Updates the scrollers, and adds the elements whose surfaces must be rebuilt to `stale`.
    void updateScrollers(const Map& edited, const CopiedEdit& copied, const TopologyChange& topology, ChangeSet& stale);
    void updateLights(const Map& edited, const CopiedEdit& copied, const TopologyChange& topology);
    /// Replaces the surfaces in the batcher, and removes extra surfaces (of 3D floors and deep water) that no longer
    /// exist.
    void setSurfaces(std::span<const Surface> surfaces);
    void writeLight(SectorId sector);
    void writeScrolls();

    SurfaceTexture wall(const std::string& name, Blend blend) override;
    SurfaceTexture flat(const std::string& name, Blend blend) override;
    SurfaceTexture sky() override;
    [[nodiscard]] bool isTexture(const std::string& name) const override;
    [[nodiscard]] bool canMove(SectorId sector) const override { return m_movable[sector.index]; }
    [[nodiscard]] std::uint32_t wallScroller(SidedefId side) const override { return m_scrollers.slotOf(side); }
    [[nodiscard]] std::uint32_t flatScroller(SectorId sector, bool ceiling) const override;

    const GameTables& m_tables;
    Map m_map;
    SectorGeometry m_geometry;
    MaterialLibrary m_materials;
    Batcher m_batcher;
    std::vector<bool> m_movable;
    SectorSpecials m_specials;
    LightEffects m_lightEffects;
    Scrollers m_scrollers;
    TrackedBuffer<glm::vec4> m_lightTable;
    TrackedBuffer<glm::vec4> m_scrollTable;
    ExtraSurfaces m_extras;
    bool m_hasColouredLight = false;
    std::optional<SurfaceTexture> m_sky;
    glm::vec3 m_zenith{};
    std::uint64_t m_tic = 0;
};

} // namespace wadwright
