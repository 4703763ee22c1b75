#pragma once

#include "core/buffer/range_allocator.h"
#include "core/instance/layouts/handle_table.h"

#include <array>
#include <unordered_map>

namespace wadwright {

/// A layout in which each model has a dense run with slack. A kill moves the run's last matrix into the gap, and a full
/// run doubles in size, so spawning and killing take amortised constant time and write one slot. The static segment
/// comes before the skinned one, so no change to the enemies, not even growth, ever moves a prop.
class PooledLayout final : public Layout {
public:
    [[nodiscard]] std::string_view name() const override { return "pooled"; }

    [[nodiscard]] Handle spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> move(Handle handle, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> kill(Handle handle) override;
    void clear() override;
    /// The buffer and the offsets table are consistent after every call, so there is nothing to publish.
    void endFrame() override {}

    [[nodiscard]] const TrackedBuffer<glm::mat4>& matrices() const override { return m_matrices; }
    [[nodiscard]] std::span<const ModelRange> ranges() const override { return m_ranges; }
    [[nodiscard]] Range segment(InstanceKind kind) const override;
    [[nodiscard]] std::expected<std::uint32_t, StaleHandle> slotOf(Handle handle) const override;
    [[nodiscard]] std::optional<Handle> ownerOf(std::uint32_t slot) const override;
    [[nodiscard]] BufferDescription describe() const override;

private:
    /// An instance's position relative to its run, which stays valid when the run moves.
    struct Location {
        std::uint32_t run = 0;
        std::uint32_t position = 0;
    };
    struct Segment {
        RangeAllocator allocator; ///< Its offsets are relative to the segment, and its blocks are owned by runs.
        std::unordered_map<ModelId, std::uint32_t> runs;
    };

    [[nodiscard]] std::uint32_t slotAt(Location location) const {
        return m_ranges[location.run].run.first + location.position;
    }
    std::uint32_t runOf(ModelId model, InstanceKind kind);
    void growRun(std::uint32_t run);
    void moveRun(std::uint32_t run, std::uint32_t first);
    void shiftSkinnedSegment(std::uint32_t by);

    TrackedBuffer<glm::mat4> m_matrices;
    std::vector<Handle> m_owners;            ///< Indexed by slot. Only slots within a range are meaningful.
    std::vector<ModelRange> m_ranges;        ///< Indexed by run.
    std::vector<std::uint32_t> m_capacities; ///< Indexed by run.
    std::array<Segment, 2> m_segments;       ///< Indexed by InstanceKind.
    HandleTable<Location> m_locations;
};

} // namespace wadwright
