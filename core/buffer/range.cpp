#include "core/buffer/range.h"

#include <algorithm>

namespace wadwright {

std::vector<Range> mergeRanges(std::vector<Range> ranges, std::uint32_t gap) {
    std::ranges::sort(ranges);
    std::vector<Range> merged;
    for (const Range range : ranges) {
        if (range.empty())
            continue;
        if (merged.empty() || range.first > std::uint64_t{merged.back().end()} + gap)
            merged.push_back(range);
        else
            merged.back().count = std::max(merged.back().end(), range.end()) - merged.back().first;
    }
    return merged;
}

} // namespace wadwright
