#include "core/batch/batcher.h"

#include <functional>
#include <ranges>
#include <tuple>

namespace wadwright {
namespace {

std::uint32_t countOf(const auto& elements) {
    return static_cast<std::uint32_t>(elements.size());
}

/// Adds an eighth as slack, rounded down to whole quads, because most surfaces that edits add are walls.
std::uint32_t withSlack(std::uint32_t count, std::uint32_t perQuad) {
    return count + count / 8 / perQuad * perQuad;
}

template <class Record>
std::uint32_t storeInFreeSlot(std::vector<Record>& records, std::vector<std::uint32_t>& freeIndices,
                              const Record& record) {
    if (freeIndices.empty()) {
        records.push_back(record);
        return countOf(records) - 1;
    }
    const std::uint32_t index = freeIndices.back();
    freeIndices.pop_back();
    records[index] = record;
    return index;
}

struct KeyedSurface {
    BatchKey key;
    const Surface* surface = nullptr;
};

} // namespace

void Batcher::build(std::span<const Surface> surfaces) {
    std::unordered_map<SurfaceId, const Surface*> latest(surfaces.size());
    for (const Surface& surface : surfaces)
        latest[surface.id] = &surface;
    std::vector<KeyedSurface> order;
    for (const Surface& surface : surfaces)
        if (surface.drawable() && latest[surface.id] == &surface)
            order.push_back({keyOf(surface), &surface});
    std::ranges::sort(order, {}, [](const KeyedSurface& keyed) {
        return std::tuple(keyed.key, keyed.surface->place, keyed.surface->sector, keyed.surface->id);
    });

    struct BatchSize {
        std::span<const KeyedSurface> members;
        std::uint32_t vertices = 0;
        std::uint32_t indices = 0;
    };
    std::vector<BatchSize> sizes;
    BatchSize total;
    for (const auto members : order | std::views::chunk_by([](auto& a, auto& b) { return a.key == b.key; })) {
        BatchSize& size = sizes.emplace_back(std::span<const KeyedSurface>(members));
        for (const KeyedSurface& member : members) {
            size.vertices += countOf(member.surface->vertices);
            size.indices += countOf(member.surface->indices);
        }
        if (m_strategy != Strategy::Surface) {
            size.vertices = withSlack(size.vertices, 4);
            size.indices = withSlack(size.indices, 6);
        }
        total.vertices += size.vertices;
        total.indices += size.indices;
    }

    const std::uint64_t revision = m_layoutRevision;
    *this = Batcher(m_strategy);
    m_layoutRevision = revision + 1;
    m_slots.reserve(order.size());
    // Free space at the end lets a few batches move or be added before the GPU buffer has to be reallocated.
    m_vertices.reset(total.vertices + total.vertices / 16);
    m_indices.reset(total.indices + total.indices / 16);
    for (const BatchSize& size : sizes) {
        const std::uint32_t batch = batchFor(*size.members.front().surface);
        m_vertices.reserve(batch, size.vertices);
        m_indices.reserve(batch, size.indices);
        for (const KeyedSurface& member : size.members)
            add(*member.surface, batch);
    }
}

void Batcher::setStrategy(Strategy strategy) {
    m_strategy = strategy;
    build(surfaces());
}

void Batcher::set(const Surface& surface) {
    const auto found = m_slots.find(surface.id);
    if (found != m_slots.end() && surface.drawable()) {
        Placement& placed = m_placements[found->second];
        const BatchRecord& batch = m_batches[placed.batch];
        const bool fits = placed.vertices.count == surface.vertices.size() &&
                          placed.indices.count == surface.indices.size() && placed.sector == surface.sector;
        if (fits && batch.key == keyOf(surface) &&
            (m_strategy == Strategy::Merged || batch.material == surface.material)) {
            if (placed.material != surface.material || placed.place != surface.place)
                ++m_layoutRevision;
            placed.material = *surface.material;
            placed.place = surface.place;
            if (!std::ranges::equal(surface.vertices, m_vertices.read(placed.batch, placed.vertices)))
                std::ranges::copy(surface.vertices, m_vertices.write(placed.batch, placed.vertices).begin());
            if (!std::ranges::equal(surface.indices, m_indices.read(placed.batch, placed.indices), {},
                                    std::bind_front(std::plus{}, placed.vertices.first)))
                writeIndices(placed, surface.indices);
            return;
        }
    }
    remove(surface.id);
    if (surface.drawable())
        add(surface, batchFor(surface));
}

void Batcher::remove(SurfaceId id) {
    const auto found = m_slots.find(id);
    if (found == m_slots.end())
        return;
    const std::uint32_t slot = found->second;
    const Placement& placed = m_placements[slot];
    // A batch is drawn with one call that also covers its holes, so freed indices must form degenerate triangles.
    std::ranges::fill(m_indices.write(placed.batch, placed.indices), 0);
    m_vertices.release(placed.batch, placed.vertices);
    m_indices.release(placed.batch, placed.indices);
    if (m_indices.ranges(placed.batch).used() == 0) {
        m_batchIds.erase(m_batches[placed.batch].key);
        m_freeBatchIds.push_back(placed.batch);
    }
    std::erase(m_sectorSlots[placed.sector], slot);
    m_freeSlots.push_back(slot);
    m_slots.erase(found);
    ++m_layoutRevision;
}

BatchKey Batcher::keyOf(const Surface& surface) const {
    return batchKey(m_strategy, surface.id, *surface.material, surface.sector, surface.place);
}

std::uint32_t Batcher::batchFor(const Surface& surface) {
    const auto [entry, isNew] = m_batchIds.try_emplace(keyOf(surface));
    if (isNew)
        entry->second = storeInFreeSlot(m_batches, m_freeBatchIds, {entry->first, *surface.material, surface.sector});
    return entry->second;
}

void Batcher::add(const Surface& surface, std::uint32_t batch) {
    const std::uint32_t slot = storeInFreeSlot(m_placements, m_freeSlots,
                                               {surface.id, *surface.material, surface.sector, surface.place, batch});
    Placement& placed = m_placements[slot];
    placed.vertices = m_vertices.allocate(batch, countOf(surface.vertices), slot);
    placed.indices = m_indices.allocate(batch, countOf(surface.indices), slot);
    std::ranges::copy(surface.vertices, m_vertices.write(batch, placed.vertices).begin());
    writeIndices(placed, surface.indices);

    m_slots[surface.id] = slot;
    if (surface.sector >= m_sectorSlots.size())
        m_sectorSlots.resize(std::size_t{surface.sector} + 1);
    m_sectorSlots[surface.sector].push_back(slot);
    ++m_layoutRevision;
}

void Batcher::writeIndices(const Placement& placement, std::span<const std::uint32_t> indices) {
    std::ranges::transform(indices, m_indices.write(placement.batch, placement.indices).begin(),
                           std::bind_front(std::plus{}, placement.vertices.first));
}

std::vector<Batch> Batcher::batches() const {
    std::vector<Batch> list;
    list.reserve(m_batchIds.size());
    for (const auto& [key, id] : m_batchIds)
        list.push_back(batch(id));
    return list;
}

Batch Batcher::batch(std::uint32_t id) const {
    const bool bySector = m_strategy == Strategy::Surface || m_strategy == Strategy::Sector;
    return {.id = id,
            .material = m_batches[id].material,
            .sector = bySector ? std::optional(m_batches[id].sector) : std::nullopt,
            .baseVertex = m_vertices.base(id),
            .vertices = m_vertices.ranges(id).usedSpan(),
            .indices = m_indices.ranges(id).usedSpan().shifted(m_indices.base(id)),
            .triangles = m_indices.ranges(id).used() / 3};
}

const Placement* Batcher::find(SurfaceId id) const {
    const auto found = m_slots.find(id);
    return found == m_slots.end() ? nullptr : &m_placements[found->second];
}

std::vector<Surface> Batcher::surfaces() const {
    std::vector<Surface> list;
    list.reserve(m_slots.size());
    for (const std::uint32_t slot : m_sectorSlots | std::views::join) {
        const Placement& placed = m_placements[slot];
        const auto vertices = m_vertices.read(placed.batch, placed.vertices);
        Surface& surface = list.emplace_back(placed.id, placed.material, placed.sector, placed.place);
        surface.vertices.assign(vertices.begin(), vertices.end());
        for (const std::uint32_t index : m_indices.read(placed.batch, placed.indices))
            surface.indices.push_back(index - placed.vertices.first);
    }
    return list;
}

BufferDescription Batcher::describeVertices() const {
    return m_vertices.describe([this](std::uint32_t slot) { return m_placements[slot].id; });
}

BufferDescription Batcher::describeIndices() const {
    return m_indices.describe([this](std::uint32_t slot) { return m_placements[slot].id; });
}

Result<> Batcher::check() const {
    if (const auto checked = m_vertices.check(); !checked)
        return failIn("vertex buffer", checked.error());
    if (const auto checked = m_indices.check(); !checked)
        return failIn("index buffer", checked.error());
    for (const auto& [id, slot] : m_slots) {
        const Placement& placed = m_placements[slot];
        if (m_batches[placed.batch].key != batchKey(m_strategy, id, placed.material, placed.sector, placed.place))
            return fail("surface {} is in the wrong batch", id);
        for (const std::uint32_t index : m_indices.read(placed.batch, placed.indices))
            if (!placed.vertices.contains(index))
                return fail("surface {} has an index outside its vertices", id);
    }
    return {};
}

} // namespace wadwright
