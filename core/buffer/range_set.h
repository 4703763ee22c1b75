#pragma once

#include "core/buffer/range.h"

#include <span>

namespace wadwright {

/// A set of a buffer's elements, stored as sorted ranges that do not touch. No range may overflow 32 bits.
class RangeSet {
public:
    RangeSet() = default;
    explicit RangeSet(std::vector<Range> ranges) : m_ranges(mergeRanges(std::move(ranges), 0)) {}

    void add(Range range);
    void remove(Range range);
    /// These take linear time, so they are faster than adding or removing many ranges one by one.
    void add(const RangeSet& other);
    void remove(const RangeSet& other);
    /// Removes the elements from `end` on.
    void truncate(std::uint32_t end) { remove({end, ~end}); }

    [[nodiscard]] bool empty() const { return m_ranges.empty(); }
    [[nodiscard]] bool contains(std::uint32_t element) const { return !touching({element, 1}).empty(); }
    /// Returns the parts of the set that lie within `range`.
    [[nodiscard]] RangeSet within(Range range) const;
    /// Returns the number of elements.
    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] const std::vector<Range>& ranges() const { return m_ranges; }

private:
    /// Returns the stored ranges that share an element with `range`.
    [[nodiscard]] std::span<const Range> touching(Range range) const;

    std::vector<Range> m_ranges;
};

} // namespace wadwright
