#pragma once

#include "core/base/error.h"
#include "core/buffer/range.h"

#include <map>
#include <optional>
#include <set>

namespace wadwright {

/// Allocates ranges of a buffer's elements. It uses best fit and merges adjacent free blocks. Allocating and releasing
/// are O(log n) in the number of blocks.
class RangeAllocator {
public:
    using Owner = std::uint32_t;

    struct Block {
        Range range;
        std::optional<Owner> owner; ///< A free block has no owner.
        friend bool operator==(const Block&, const Block&) = default;
    };

    RangeAllocator() = default;
    explicit RangeAllocator(std::uint32_t capacity) { grow(capacity); }

    /// Returns nothing if `count` is 0 or no free block is large enough.
    [[nodiscard]] std::optional<Range> allocate(std::uint32_t count, Owner owner);
    /// Grows the capacity if necessary. It grows by at least half, so that copying takes amortised constant time.
    [[nodiscard]] Range allocateOrGrow(std::uint32_t count, Owner owner);
    /// Returns false, and changes nothing, if no allocated block starts at `first`.
    bool release(std::uint32_t first);
    /// Increases the capacity. A smaller value is ignored.
    void grow(std::uint32_t capacity);

    [[nodiscard]] std::uint32_t capacity() const { return m_capacity; }
    [[nodiscard]] std::uint32_t used() const { return m_used; }
    /// Returns the range from the first allocated element to the last, including any holes in between.
    [[nodiscard]] Range usedSpan() const;
    /// Counts the allocated elements in `range`. The cost is linear in the number of free blocks.
    [[nodiscard]] std::uint32_t usedWithin(Range range) const;
    /// Returns all blocks in order. Together they cover the whole capacity.
    [[nodiscard]] std::vector<Block> blocks() const;
    /// Checks the internal invariants, and returns an error for the first one that is broken.
    [[nodiscard]] Result<> check() const;

private:
    using Blocks = std::map<std::uint32_t, Block>;

    void addFree(Range range);
    void eraseFree(Blocks::iterator block);

    Blocks m_blocks;                                          ///< The key is the block's first element.
    std::set<std::pair<std::uint32_t, std::uint32_t>> m_free; ///< The free blocks, as (count, first element).
    std::uint32_t m_capacity = 0;
    std::uint32_t m_used = 0;
};

} // namespace wadwright
