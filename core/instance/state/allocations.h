#pragma once

#include "core/instance/record/buffer_operations.h"
#include "core/instance/record/draw_call.h"

namespace wadwright {

struct Allocation {
    /// What became of the entity that owns the allocation. If its id is spawned again, the new entity has `Adopted` the
    /// allocation, unless it gets one of its own, which leaves this one `Abandoned`.
    enum class Owner : std::uint8_t { Alive, Ended, Adopted, Abandoned };

    TraceId id;
    std::int64_t first = 0;
    std::int64_t count = 0;
    std::optional<TraceId> entity;
    Label label;
    Label source;
    std::int64_t frame = 0; ///< The frame in which it was allocated.
    std::int64_t ownerEndedIn = 0;
    ModelId ownerModel = noModel;
    Owner owner = Owner::Alive;

    [[nodiscard]] std::int64_t end() const { return first + count; }
    [[nodiscard]] Range within(std::uint32_t size) const { return ElementRange{0, first, count}.within(size); }
    [[nodiscard]] bool isOrphan() const { return owner == Owner::Ended || owner == Owner::Abandoned; }
    /// Returns a text such as `allocation 7 "chunk"`.
    [[nodiscard]] std::string name() const;
};

/// A range that an allocation left when it was freed or moved.
struct FreedRange {
    std::int64_t first = 0;
    std::int64_t end = 0;
    Allocation allocation;
    std::int64_t frame = 0;
    Label source;
    bool wasMoved = false;

    /// Returns a text such as `allocation 7 "chunk" was freed in frame 12 (heap.cpp:40)`.
    [[nodiscard]] std::string describe() const;
};

/// How an engine's allocator has divided a buffer at the end of a frame.
struct Allocations {
    std::vector<Allocation> live;  ///< This is sorted by offset.
    std::vector<FreedRange> freed; ///< The last release of each element. This is sorted, and has no overlaps.
    /// For each live allocation, the index of the one that reaches furthest among it and those before it.
    std::vector<std::uint32_t> furthest;
    /// The indices of the live allocations that start inside an earlier one, and of those whose owner has ended.
    std::vector<std::uint32_t> overlapping;
    std::vector<std::uint32_t> orphans;

    /// Fills in `furthest`, `overlapping` and `orphans`.
    void index();
    /// Returns a live allocation that contains the whole range, or null.
    [[nodiscard]] const Allocation* containing(std::int64_t first, std::int64_t count) const;
    /// Returns the most recent release of any element in the range, or null.
    [[nodiscard]] const FreedRange* lastFreed(std::int64_t first, std::int64_t count) const;
};

} // namespace wadwright
