#include "core/geometry/sectors/sector_geometry.h"

#include "core/base/sorted.h"
#include "core/geometry/effects/level_effects.h"

#include <functional>

namespace wadwright {
namespace {

constexpr std::uint32_t verticesPerBlock = 512;

Box2 boxUnion(const Box2& a, const Box2& b) {
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

Box2 thingBox(const Map& map, ThingId thing) {
    return map.things.contains(thing) ? Box2{map.things[thing].position, map.things[thing].position} : Box2{};
}

std::vector<Box2> thingBoxes(const Map& map) {
    std::vector<Box2> boxes(map.things.idLimit());
    for (const ThingId thing : map.things.ids())
        boxes[thing.index] = thingBox(map, thing);
    return boxes;
}

std::vector<SectorShape> shapesOf(const Map& map, const Topology& topology) {
    std::vector<SectorShape> shapes(map.sectors.idLimit());
    for (const SectorId sector : map.sectors.ids())
        shapes[sector.index] = shapeOf(topology.sides(sector));
    return shapes;
}

std::vector<Box2> boundsOf(std::span<const SectorShape> shapes) {
    return shapes | std::views::transform(&SectorShape::bounds) | std::ranges::to<std::vector>();
}

/// Returns the cell's distance along a Hilbert curve that fills a square of 2^16 by 2^16 cells.
std::uint32_t hilbertIndex(glm::uvec2 cell) {
    std::uint32_t index = 0;
    for (std::uint32_t half = 1U << 15; half > 0; half /= 2) {
        const bool east = (cell.x & half) != 0;
        const bool north = (cell.y & half) != 0;
        index += half * half * (east ? (north ? 2U : 3U) : (north ? 1U : 0U));
        if (!north)
            cell = east ? glm::uvec2(~cell.y, ~cell.x) : glm::uvec2(cell.y, cell.x);
    }
    return index;
}

} // namespace

SectorGeometry::SectorGeometry(const Map& map)
    : m_topology(map), m_shapes(shapesOf(map, m_topology)), m_sectorIndex(boundsOf(m_shapes)),
      m_thingBoxes(thingBoxes(map)), m_thingIndex(m_thingBoxes) {
    updateBounds(map,
                 std::views::iota(0U, map.vertices.idLimit() / verticesPerBlock + 1) | std::ranges::to<std::vector>());
    for (const SectorId sector : map.sectors.ids())
        classify(sector);
    m_effects = std::make_shared<const LevelEffects>(map, *this);
}

GeometryChange SectorGeometry::updateFromMap(const Map& map, const ChangeSet& changes, const Map& unmoved) {
    GeometryChange change{m_topology.update(map, changes)};
    m_shapes.resize(map.sectors.idLimit());
    std::map<SectorId, Box2> changedSides;
    for (const SideChange& side : change.topology.sides) {
        for (const auto& state : {side.before, side.after}) {
            if (state) {
                changedSides[state->sector].add(state->from);
                changedSides[state->sector].add(state->to);
            }
        }
    }
    for (const auto& [sector, box] : changedSides)
        reshape(sector, box, change);

    std::vector<SectorId> nearby = change.reshaped;
    for (const Box2& area : change.areas)
        std::ranges::copy(sectorsNear(area), std::back_inserter(nearby));
    sortUnique(nearby);
    for (const SectorId sector : nearby) {
        const auto surrounding = surroundingSectorOf(sector);
        classify(sector);
        if (surroundingSectorOf(sector) != surrounding) {
            change.reshaped.push_back(sector);
            change.areas.push_back(shape(sector).bounds);
        }
    }
    if (m_effects->mayChange(unmoved, changes, change.topology)) {
        const auto before = std::exchange(m_effects, std::make_shared<const LevelEffects>(unmoved, *this));
        change.withChangedEffects = m_effects->differenceFrom(*before);
        for (const SectorId sector : change.withChangedEffects.sectors)
            change.areas.push_back(shape(sector).bounds);
    }
    std::erase_if(change.areas, std::mem_fn(&Box2::empty));

    updateThings(map, changes.things);
    if (!changes.vertices.empty() || !changes.things.empty())
        updateBounds(map, changes.vertices | std::views::transform([](VertexId id) {
                              return id.index / verticesPerBlock;
                          }) | std::ranges::to<std::vector>());
    return change;
}

void SectorGeometry::reshape(SectorId sector, const Box2& changedSides, GeometryChange& change) {
    const std::uint32_t sortKey = sortKeyOf(sector);
    const SectorShape before = std::exchange(m_shapes[sector.index], shapeOf(m_topology.sides(sector)));
    const SectorShape& after = shape(sector);
    m_sectorIndex.remove(sector.index, before.bounds);
    m_sectorIndex.insert(sector.index, after.bounds);
    change.reshaped.push_back(sector);
    if (sortKeyOf(sector) != sortKey)
        change.reordered.push_back(sector);
    change.areas.push_back(before.isWellFormed() && after.isWellFormed() ? changedSides
                                                                         : boxUnion(before.bounds, after.bounds));
}

void SectorGeometry::classify(SectorId sector) {
    const SectorShape& own = shape(sector);
    m_surrounding.set(sector.index, otherSectorUnder(own.selfRefMesh, sector).transform([](SectorId surrounding) {
        return surrounding.index;
    }));
    std::vector<SectorId> nonPortal;
    if (!own.isWellFormed())
        nonPortal.push_back(sector);
    if (const auto other = otherSectorUnder(own.mesh, sector))
        nonPortal.insert(nonPortal.end(), {sector, *other});
    for (const Side& side : m_topology.sides(sector)) {
        const bool isSelfRefLine = side.other == sector && !own.mesh.contains((side.from + side.to) / 2.0);
        if (isSelfRefLine || (side.other && !own.isValid))
            nonPortal.push_back(*side.other);
    }
    sortUnique(nonPortal);
    setNonPortal(sector, std::move(nonPortal));
}

void SectorGeometry::setNonPortal(SectorId cause, std::vector<SectorId> nonPortal) {
    for (const SectorId sector : nonPortal)
        if (m_nonPortalCounts[sector]++ == 0)
            m_nonPortal.insert(std::ranges::lower_bound(m_nonPortal, sector), sector);
    if (const auto before = m_nonPortalByCause.extract(cause)) {
        for (const SectorId sector : before.mapped()) {
            if (--m_nonPortalCounts[sector] == 0) {
                m_nonPortalCounts.erase(sector);
                m_nonPortal.erase(std::ranges::lower_bound(m_nonPortal, sector));
            }
        }
    }
    if (!nonPortal.empty())
        m_nonPortalByCause.emplace(cause, std::move(nonPortal));
}

void SectorGeometry::updateThings(const Map& map, std::span<const ThingId> things) {
    m_thingBoxes.resize(map.things.idLimit());
    for (const ThingId thing : things) {
        m_thingIndex.remove(thing.index, m_thingBoxes[thing.index]);
        m_thingBoxes[thing.index] = thingBox(map, thing);
        m_thingIndex.insert(thing.index, m_thingBoxes[thing.index]);
    }
}

void SectorGeometry::updateBounds(const Map& map, std::vector<std::uint32_t> blocks) {
    m_vertexBlocks.resize(map.vertices.idLimit() / verticesPerBlock + 1);
    sortUnique(blocks);
    for (const std::uint32_t block : blocks) {
        m_vertexBlocks[block] = {};
        for (VertexId id{block * verticesPerBlock}; id.index / verticesPerBlock == block; ++id.index)
            if (map.vertices.contains(id))
                m_vertexBlocks[block].add(map.vertices[id].position);
    }
    m_bounds = std::ranges::fold_left(m_vertexBlocks, m_thingIndex.bounds(), boxUnion);
}

void SectorGeometry::addSectorsSurroundedBy(SectorId surrounding, std::vector<SectorId>& sectors) const {
    m_surrounding.forEachSourceOf(surrounding.index, [&](std::uint32_t inner) { sectors.push_back({inner}); });
}

std::optional<SectorId> SectorGeometry::otherSectorUnder(const FlatMesh& mesh, SectorId own) const {
    // Only a few triangles, spread over the mesh, are sampled. That keeps the loading time linear.
    const std::size_t step = 3 * (1 + mesh.indices.size() / 12);
    for (std::size_t i = 0; i < mesh.indices.size(); i += step) {
        const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]]; };
        const glm::dvec2 point = (corner(0) + corner(1) + corner(2)) / 3.0;
        for (const SectorId other : sectorsNear({point, point}))
            if (other != own && shape(other).mesh.contains(point))
                return other;
    }
    return std::nullopt;
}

std::optional<SectorId> SectorGeometry::sectorAt(glm::dvec2 point) const {
    std::optional<SectorId> found;
    for (const SectorId sector : sectorsNear({point, point})) {
        const SectorShape& candidate = shape(sector);
        if (surroundingSectorOf(sector) && candidate.selfRefMesh.contains(point))
            return sector;
        // An unclosed sector can overlap its neighbours once its gaps are bridged, so valid sectors are preferred.
        const bool isPreferred = !found || (candidate.isValid && !shape(*found).isValid);
        if (isPreferred && (candidate.mesh.contains(point) || candidate.selfRefMesh.contains(point)))
            found = sector;
    }
    return found;
}

std::vector<SectorId> SectorGeometry::sectorsNear(const Box2& box) const {
    return m_sectorIndex.idsTouching<Sector>(box);
}

std::vector<ThingId> SectorGeometry::thingsIn(const Box2& box) const {
    return m_thingIndex.idsTouching<Thing>(box);
}

std::uint32_t SectorGeometry::sortKeyOf(SectorId sector) const {
    const Box2& box = shape(sector).bounds;
    // Cells are 16 units wide and fixed in world space, so that an edit elsewhere never changes a sector's sort key.
    return box.empty() ? 0 : hilbertIndex(glm::uvec2(glm::clamp(box.centre() / 16.0 + 32768.0, 0.0, 65535.0)));
}

} // namespace wadwright
