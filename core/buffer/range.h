#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace wadwright {

/// A contiguous range of a buffer, counted in elements.
struct Range {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    [[nodiscard]] constexpr std::uint32_t end() const { return first + count; }
    [[nodiscard]] constexpr bool empty() const { return count == 0; }
    [[nodiscard]] constexpr bool contains(std::uint32_t index) const { return index >= first && index < end(); }
    [[nodiscard]] constexpr Range shifted(std::uint32_t offset) const { return {first + offset, count}; }
    friend constexpr auto operator<=>(Range, Range) = default;
};

/// Sorts the ranges and merges those that are at most `gap` elements apart.
[[nodiscard]] std::vector<Range> mergeRanges(std::vector<Range> ranges, std::uint32_t gap);

/// Returns the part of a range that is below `limit`. It is safe for a range whose end overflows 32 bits, which a
/// faulty engine can produce.
[[nodiscard]] Range clipped(Range range, std::uint32_t limit);

} // namespace wadwright
