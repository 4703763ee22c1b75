#pragma once

#include "core/instance/state/allocations.h"

#include <map>
#include <set>

namespace wadwright {

/// A request that the engine's allocator could not meet, and the free space at that moment.
struct FailedAllocation {
    HeapOperation request;
    std::uint64_t freeTotal = 0;
    Range largestHole;
};

/// Follows the operations of an engine's allocator on one buffer. Each takes O(log n) time in the number of
/// allocations.
class Heap {
public:
    Heap() = default;
    explicit Heap(const Allocations& allocations);

    /// If the new allocation overlaps one of its neighbours, returns that neighbour. A live allocation with the same id
    /// must have been released.
    std::optional<Allocation> allocate(const Allocation& allocation);
    // These return false if no allocation has the id.
    bool release(TraceId id, std::int64_t frame, Label source);
    bool move(TraceId id, std::int64_t first, std::int64_t frame, Label source);

    void ownerEnded(TraceId entity, std::int64_t frame, ModelId model);
    void ownerSpawned(TraceId entity);

    /// This takes linear time.
    [[nodiscard]] FailedAllocation failureOf(const HeapOperation& request, std::uint32_t bufferSize) const;
    /// Returns the allocations. They are listed again only if they have changed since the last call.
    [[nodiscard]] const std::shared_ptr<const Allocations>& allocations();

private:
    using Position = std::pair<std::int64_t, TraceId>; ///< An allocation's offset and id.

    void insert(const Allocation& allocation);
    std::optional<Allocation> extract(TraceId id);
    void markFreed(const FreedRange& range);
    /// Changes the state of an entity's allocations that are in state `from`, and calls `update` on each.
    void changeOwner(TraceId entity, Allocation::Owner from, Allocation::Owner to,
                     const std::function<void(Allocation&)>& update = {});

    std::map<Position, Allocation> m_live;
    std::map<TraceId, std::int64_t> m_offsets;                                  ///< The offset of each live allocation.
    std::map<std::pair<TraceId, Allocation::Owner>, std::set<TraceId>> m_owned; ///< Each entity's allocations.
    std::map<std::int64_t, FreedRange> m_freed;                                 ///< The key is the range's offset.
    std::shared_ptr<const Allocations> m_listed;                                ///< This is null if it is out of date.
};

} // namespace wadwright
