#include "core/buffer/range_set.h"

#include <algorithm>

namespace wadwright {

std::span<const Range> RangeSet::touching(Range range) const {
    const auto first = std::ranges::upper_bound(m_ranges, range.first, {}, &Range::end);
    return {first,
            range.empty() ? first : std::ranges::lower_bound(first, m_ranges.end(), range.end(), {}, &Range::first)};
}

void RangeSet::add(Range range) {
    if (range.empty())
        return;
    const auto first = std::ranges::lower_bound(m_ranges, range.first, {}, &Range::end);
    const auto last = std::ranges::upper_bound(first, m_ranges.end(), range.end(), {}, &Range::first);
    if (first == last) {
        m_ranges.insert(first, range);
        return;
    }
    const std::uint32_t start = std::min(range.first, first->first);
    *first = {start, std::max(range.end(), std::prev(last)->end()) - start};
    m_ranges.erase(std::next(first), last);
}

void RangeSet::remove(Range range) {
    const std::span<const Range> hit = touching(range);
    if (hit.empty())
        return;
    const Range front = hit.front();
    const Range back = hit.back();
    const auto first = m_ranges.begin() + (hit.data() - m_ranges.data());
    auto next = m_ranges.erase(first, first + std::ssize(hit));
    if (back.end() > range.end())
        next = m_ranges.insert(next, {range.end(), back.end() - range.end()});
    if (front.first < range.first)
        m_ranges.insert(next, {front.first, range.first - front.first});
}

void RangeSet::add(const RangeSet& other) {
    if (other.empty())
        return;
    m_ranges.insert(m_ranges.end(), other.m_ranges.begin(), other.m_ranges.end());
    m_ranges = mergeRanges(std::move(m_ranges), 0);
}

void RangeSet::remove(const RangeSet& other) {
    if (other.empty())
        return;
    std::vector<Range> kept;
    auto gap = other.m_ranges.begin();
    for (const Range range : m_ranges) {
        std::uint32_t first = range.first;
        for (; gap != other.m_ranges.end() && gap->first < range.end(); ++gap) {
            if (gap->first > first)
                kept.push_back({first, gap->first - first});
            first = std::max(first, gap->end());
            if (gap->end() > range.end())
                break;
        }
        if (first < range.end())
            kept.push_back({first, range.end() - first});
    }
    m_ranges = std::move(kept);
}

RangeSet RangeSet::within(Range range) const {
    RangeSet part;
    for (const Range each : touching(range)) {
        const std::uint32_t first = std::max(each.first, range.first);
        part.m_ranges.push_back({first, std::min(each.end(), range.end()) - first});
    }
    return part;
}

std::uint64_t RangeSet::size() const {
    std::uint64_t total = 0;
    for (const Range range : m_ranges)
        total += range.count;
    return total;
}

} // namespace wadwright
