#pragma once

#include "core/edit/index/line_sides.h"
#include "core/geometry/box_index.h"
#include "core/map/change_set.h"

namespace wadwright {

/// A spatial index of a map, with reverse lookups from each element to the elements that refer to it. The cost of an
/// update depends only on the elements that changed. All returned lists are sorted by id.
class MapIndex {
public:
    /// The map must outlive the index.
    explicit MapIndex(const Map& map);

    /// Updates the index after an element was added, changed or removed. The elements of one change can be passed in
    /// any order.
    void update(VertexId vertex);
    void update(LinedefId line);
    void update(SidedefId sidedef);
    void update(SectorId /*sector*/) {}
    void update(ThingId thing);

    [[nodiscard]] const Map& map() const { return m_map; }

    [[nodiscard]] std::vector<LinedefId> linesAt(VertexId vertex) const { return m_linesByVertex.of(vertex.index); }
    /// Returns the line sides that use the sidedef. There can be several if sidedefs are packed.
    [[nodiscard]] std::vector<LineSide> usersOf(SidedefId sidedef) const;
    [[nodiscard]] std::vector<SidedefId> sidedefsOf(SectorId sector) const {
        return m_sidedefsBySector.of(sector.index);
    }
    [[nodiscard]] std::vector<LineSide> sidesOf(SectorId sector) const;

    [[nodiscard]] std::vector<VertexId> verticesIn(const Box2& box) const;
    [[nodiscard]] std::vector<ThingId> thingsIn(const Box2& box) const;
    /// Returns the lines whose bounding boxes touch the box.
    [[nodiscard]] std::vector<LinedefId> linesNear(const Box2& box) const;
    /// Returns the lines that lie entirely inside the box.
    [[nodiscard]] std::vector<LinedefId> linesIn(const Box2& box) const;
    /// Returns the sectors that lie entirely inside the box.
    [[nodiscard]] std::vector<SectorId> sectorsIn(const Box2& box) const;
    /// Returns the sectors that have all of their lines in `lines`, which must be sorted.
    [[nodiscard]] std::vector<SectorId> sectorsWithin(std::span<const LinedefId> lines) const;

    static constexpr double anyDistance = std::numeric_limits<double>::infinity();
    [[nodiscard]] std::optional<VertexId> nearestVertex(glm::dvec2 point, double maxDistance = anyDistance) const;
    [[nodiscard]] std::optional<LinedefId> nearestLine(glm::dvec2 point, double maxDistance = anyDistance) const;
    [[nodiscard]] std::optional<ThingId> nearestThing(glm::dvec2 point, double maxDistance = anyDistance) const;

    /// Returns the first side hit by a ray cast west from just north of `point`. Lines through the point are ignored.
    [[nodiscard]] std::optional<LineSide> sideWestOf(glm::dvec2 point) const;
    [[nodiscard]] SectorOrVoid sectorAt(glm::dvec2 point) const;

private:
    /// Maps each id to the elements that refer to it, even if the element with that id was deleted.
    template <class Referrer>
    class ReverseLookup {
    public:
        void link(auto target, Id<Referrer> user);
        void unlink(auto target, Id<Referrer> user);
        [[nodiscard]] std::vector<Id<Referrer>> of(std::uint32_t target) const {
            return target < m_referrers.size() ? m_referrers[target] : std::vector<Id<Referrer>>();
        }

    private:
        std::vector<std::vector<Id<Referrer>>> m_referrers;
    };

    struct SpatialIndex {
        std::vector<Box2> boxes; ///< The box that each id was last inserted into the tree with.
        BoxIndex tree{boxes};

        void setBox(std::uint32_t id, const Box2& box);
    };

    struct LineRefs {
        Ref<Vertex> start;
        Ref<Vertex> end;
        Ref<Sidedef> front;
        Ref<Sidedef> back;
    };

    void relink(LinedefId line);

    const Map& m_map;
    std::vector<LineRefs> m_lineRefs;       ///< The references that each line had when it was last indexed.
    std::vector<Ref<Sector>> m_sidedefRefs; ///< The sector that each sidedef had when it was last indexed.
    ReverseLookup<Linedef> m_linesByVertex;
    ReverseLookup<Linedef> m_linesBySidedef;
    ReverseLookup<Sidedef> m_sidedefsBySector;
    SpatialIndex m_vertices;
    SpatialIndex m_lines;
    SpatialIndex m_things;
};

} // namespace wadwright
