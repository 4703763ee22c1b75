#include "core/buffer/description.h"

#include <algorithm>

namespace wadwright {

void BufferDescription::append(std::uint32_t count, SpanState state, std::uint32_t owner, std::uint64_t item) {
    if (count > 0)
        spans.push_back({{capacity(), count}, state, owner, item});
}

const Span* BufferDescription::spanAt(std::uint32_t element) const {
    const auto found = std::ranges::upper_bound(spans, element, {}, [](const Span& span) { return span.range.end(); });
    return found == spans.end() ? nullptr : &*found;
}

Occupancy BufferDescription::occupancy() const {
    Occupancy totals;
    for (const Span& span : spans) {
        switch (span.state) {
        case SpanState::Live: totals.live += span.range.count; break;
        case SpanState::Reserved: totals.reserved += span.range.count; break;
        case SpanState::Free:
            totals.free += span.range.count;
            if (&span != &spans.back()) {
                ++totals.holes;
                totals.largestHole = std::max(totals.largestHole, span.range.count);
            }
            break;
        }
    }
    return totals;
}

} // namespace wadwright
