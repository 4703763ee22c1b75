#pragma once

// Groups a level's surfaces into batches. A level has one vertex buffer and one index buffer, and a batch is the part
// of them that one indexed draw uses. A full build is O(n log n) in the number of surfaces. The cost of a later change
// depends only on the surfaces that it touches.
//
// Each batch owns one "block" of each buffer. A block has spare room ("slack") so that surfaces can be added without
// moving it, and a removed surface leaves a "hole" in it. A "slot" here is an index into the list of placements.

#include "core/batch/batch_storage.h"
#include "core/batch/strategy.h"

#include <map>
#include <unordered_map>

namespace wadwright {

struct Batch {
    std::uint32_t id = 0; ///< The id stays the same until the batch is empty or the buffers are rebuilt.
    Material material;    ///< With Strategy::Merged, only the material's page and blend mode apply.
    std::optional<std::uint32_t> sector;
    std::uint32_t baseVertex = 0;
    Range vertices; ///< The lowest index and the number of vertices spanned, relative to the base vertex.
    Range indices;
    std::uint32_t triangles = 0; ///< This excludes the degenerate triangles left by removed surfaces.
};

/// Where a surface is stored in the buffers. Its ranges are relative to its batch's blocks.
struct Placement {
    SurfaceId id = 0;
    Material material;
    std::uint32_t sector = 0;
    std::uint32_t place = 0; ///< The sector's sort key, copied from Surface::place.
    std::uint32_t batch = 0;
    Range vertices;
    Range indices;
};

class Batcher {
public:
    explicit Batcher(Strategy strategy = Strategy::Merged) : m_strategy(strategy) {}

    /// Replaces all surfaces. The result does not depend on their order, except that if two have the same id, the later
    /// one is used.
    void build(std::span<const Surface> surfaces);
    void setStrategy(Strategy strategy);
    /// Rebuilds the buffers from the same surfaces, which removes the holes left by changes.
    void compact() { setStrategy(m_strategy); }

    /// Adds or replaces a surface, or removes it if it is not drawable. A surface that keeps its batch and its vertex
    /// and index counts is updated in place, and its vertices and indices are each written only if they have changed.
    void set(const Surface& surface);
    void remove(SurfaceId id);

    [[nodiscard]] Strategy strategy() const { return m_strategy; }
    /// Returns the batches, sorted by key.
    [[nodiscard]] std::vector<Batch> batches() const;
    [[nodiscard]] Batch batch(std::uint32_t id) const;
    [[nodiscard]] std::size_t surfaceCount() const { return m_slots.size(); }
    [[nodiscard]] const Placement* find(SurfaceId id) const;
    void forEachSurfaceIn(std::uint32_t sector, const auto& visit) const {
        if (sector < m_sectorSlots.size())
            for (const std::uint32_t slot : m_sectorSlots[sector])
                visit(m_placements[slot]);
    }
    /// Reads every surface back from the buffers, as it was passed in.
    [[nodiscard]] std::vector<Surface> surfaces() const;

    [[nodiscard]] const BatchStorage<LevelVertex>& vertices() const { return m_vertices; }
    [[nodiscard]] const BatchStorage<std::uint32_t>& indices() const { return m_indices; }
    [[nodiscard]] BufferDescription describeVertices() const;
    [[nodiscard]] BufferDescription describeIndices() const;
    /// Returns a counter that changes whenever a range is allocated or freed, or a surface's `material` or `place`
    /// changes. It does not change when vertices are only rewritten.
    [[nodiscard]] std::uint64_t layoutRevision() const { return m_layoutRevision; }

    /// Checks the internal invariants, and returns an error for the first one that is broken.
    [[nodiscard]] Result<> check() const;

private:
    struct BatchRecord {
        BatchKey key;
        Material material;
        std::uint32_t sector = 0;
    };

    [[nodiscard]] BatchKey keyOf(const Surface& surface) const;
    std::uint32_t batchFor(const Surface& surface);
    void add(const Surface& surface, std::uint32_t batch);
    void writeIndices(const Placement& placement, std::span<const std::uint32_t> indices);

    Strategy m_strategy;
    BatchStorage<LevelVertex> m_vertices;
    BatchStorage<std::uint32_t> m_indices;
    std::vector<BatchRecord> m_batches; ///< Indexed by batch id.
    std::vector<std::uint32_t> m_freeBatchIds;
    std::map<BatchKey, std::uint32_t> m_batchIds;
    std::vector<Placement> m_placements; ///< Indexed by slot.
    std::vector<std::uint32_t> m_freeSlots;
    std::unordered_map<SurfaceId, std::uint32_t> m_slots;  ///< The slot of each surface.
    std::vector<std::vector<std::uint32_t>> m_sectorSlots; ///< The slots of each sector's surfaces.
    std::uint64_t m_layoutRevision = 0;
};

} // namespace wadwright
