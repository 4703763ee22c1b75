#pragma once

#include "core/geometry/box_index.h"
#include "core/geometry/sectors/sector_shape.h"

#include <map>
#include <memory>

namespace wadwright {

class LevelEffects;

/// Describes what an edit changed in a SectorGeometry.
struct GeometryChange {
    TopologyChange topology;
    std::vector<SectorId> reshaped;  ///< The sectors whose shape or surrounding sector changed.
    std::vector<SectorId> reordered; ///< The sectors whose sort key changed.
    std::vector<Box2> areas; ///< Outside these areas, the results of `sectorAt` and the floor slopes are unchanged.
    ChangeSet withChangedEffects; ///< The sectors and linedefs whose effects changed.
};

/// The 2D geometry of a map: each sector's sides and triangulated shape, and spatial indexes of sectors and things. It
/// stays valid as long as only heights, textures and light levels change.
class SectorGeometry {
public:
    explicit SectorGeometry(const Map& map);

    /// Updates the geometry after an edit. Only the sectors whose outlines changed are triangulated again. Slopes are
    /// read from `unmoved`, a copy of the map in which no door or lift has moved.
    GeometryChange updateFromMap(const Map& map, const ChangeSet& changes, const Map& unmoved);

    [[nodiscard]] const Topology& topology() const { return m_topology; }
    [[nodiscard]] const SectorShape& shape(SectorId sector) const { return m_shapes[sector.index]; }
    [[nodiscard]] const LevelEffects& effects() const { return *m_effects; }
    /// Returns the bounding box of all vertices and things. It is empty for an empty map.
    [[nodiscard]] const Box2& bounds() const { return m_bounds; }

    /// Returns the sector that a thing at `point` would stand in, or nothing if the point is in the void.
    [[nodiscard]] std::optional<SectorId> sectorAt(glm::dvec2 point) const;
    /// Returns the sectors whose bounding boxes touch the box.
    [[nodiscard]] std::vector<SectorId> sectorsNear(const Box2& box) const;
    [[nodiscard]] std::vector<ThingId> thingsIn(const Box2& box) const;

    /// Returns the sector whose flats the game draws over this sector's self-referencing area.
    [[nodiscard]] std::optional<SectorId> surroundingSectorOf(SectorId sector) const {
        return m_surrounding.targetOf(sector.index).transform([](std::uint32_t surrounding) {
            return SectorId{surrounding};
        });
    }
    /// Appends the sectors for which `surroundingSectorOf` returns `surrounding`.
    void addSectorsSurroundedBy(SectorId surrounding, std::vector<SectorId>& sectors) const;
    /// Returns the sectors that may be visible even if portal traversal through two-sided lines does not reach them:
    /// invalid sectors and their neighbours, self-referencing sectors, and sectors that overlap another.
    [[nodiscard]] std::span<const SectorId> nonPortalSectors() const { return m_nonPortal; }
    /// Returns the sector's position along a Hilbert curve. Sorting by this key keeps nearby sectors together.
    [[nodiscard]] std::uint32_t sortKeyOf(SectorId sector) const;

private:
    void reshape(SectorId sector, const Box2& changedSides, GeometryChange& change);
    /// Finds the sector's surrounding sector, and the sectors that it causes to be listed in `nonPortalSectors`.
    void classify(SectorId sector);
    /// Replaces the list of sectors that are in `nonPortalSectors` because of the sector `cause`.
    void setNonPortal(SectorId cause, std::vector<SectorId> nonPortal);
    void updateThings(const Map& map, std::span<const ThingId> things);
    void updateBounds(const Map& map, std::vector<std::uint32_t> blocks);
    /// Returns a sector other than `own` that overlaps the mesh, if sampling finds one.
    [[nodiscard]] std::optional<SectorId> otherSectorUnder(const FlatMesh& mesh, SectorId own) const;

    Topology m_topology;
    std::vector<SectorShape> m_shapes;
    BoxIndex m_sectorIndex;
    std::vector<Box2> m_thingBoxes; ///< The position of each thing as a box, indexed by thing id.
    BoxIndex m_thingIndex;
    /// One bounding box for each block of vertex ids, so that `m_bounds` can shrink without reading every vertex.
    std::vector<Box2> m_vertexBlocks;
    Box2 m_bounds;
    BackLinks m_surrounding;
    std::map<SectorId, std::vector<SectorId>> m_nonPortalByCause;
    /// How many times each sector is listed in `m_nonPortalByCause`.
    std::map<SectorId, std::uint32_t> m_nonPortalCounts;
    std::vector<SectorId> m_nonPortal; ///< The keys of `m_nonPortalCounts`, in order.
    std::shared_ptr<const LevelEffects> m_effects;
};

} // namespace wadwright
