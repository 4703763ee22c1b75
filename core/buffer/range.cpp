#include "core/buffer/range.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace wadwright {
namespace {

/// Uses a radix sort for long lists. A frame's writes arrive in no particular order, and a comparison sort of them
/// would take a third of the pooled layout's time.
void sortByFirst(std::vector<Range>& ranges) {
    constexpr std::size_t minRadixSortSize = 64;
    if (ranges.size() < minRadixSortSize) {
        std::ranges::sort(ranges);
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(ranges, {}, &Range::first);
    std::vector<Range> sorted(ranges.size());
    for (unsigned shift = 0; shift < 32 && (highest.first - lowest.first) >> shift != 0; shift += 8) {
        const auto digitOf = [&, minFirst = lowest.first](Range range) {
            return (range.first - minFirst) >> shift & 255;
        };
        std::array<std::size_t, 256> offsets{};
        for (const Range range : ranges)
            ++offsets[digitOf(range)];
        std::exclusive_scan(offsets.begin(), offsets.end(), offsets.begin(), std::size_t{0});
        for (const Range range : ranges)
            sorted[offsets[digitOf(range)]++] = range;
        ranges.swap(sorted);
    }
}

} // namespace

std::vector<Range> mergeRanges(std::vector<Range> ranges, std::uint32_t gap) {
    std::erase_if(ranges, [](Range range) { return range.empty(); });
    if (ranges.empty())
        return ranges;
    sortByFirst(ranges);
    std::size_t last = 0;
    std::uint32_t first = ranges.front().first;
    std::uint32_t end = first;
    for (const Range range : ranges) {
        const bool isApart = range.first > std::uint64_t{end} + gap;
        last += isApart ? 1 : 0;
        first = isApart ? range.first : first;
        end = std::max(end, range.end());
        ranges[last] = {first, end - first};
    }
    ranges.resize(last + 1);
    return ranges;
}

Range clipped(Range range, std::uint32_t limit) {
    return range.first >= limit ? Range{limit, 0} : Range{range.first, std::min(range.count, limit - range.first)};
}

} // namespace wadwright
