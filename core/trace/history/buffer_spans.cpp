#include "core/trace/history/buffer_spans.h"

namespace wadwright {

Holes Holes::of(const BufferDescription& description) {
    Holes holes;
    for (std::size_t index = 0; index < description.spans.size(); ++index) {
        const Span& span = description.spans[index];
        const Span* next = index + 1 < description.spans.size() ? &description.spans[index + 1] : nullptr;
        if (!next) {
            holes.freeAtEnd = span.state == SpanState::Free ? span.range.count : 0;
        } else if (span.state == SpanState::Free ||
                   (span.state == SpanState::Reserved && next->state == SpanState::Live && next->owner == span.owner)) {
            ++holes.count;
            holes.total += span.range.count;
            holes.largest = std::max(holes.largest, span.range.count);
        }
    }
    return holes;
}

double Holes::fragmentation() const {
    return total == 0 ? 0 : 1 - std::max(largest, freeAtEnd) / (static_cast<double>(total) + freeAtEnd);
}

BufferDescription overlaid(const BufferDescription& base, std::vector<Span> spans, bool inheritsOwner) {
    const auto firstOf = [](const Span& span) { return span.range.first; };
    if (!std::ranges::is_sorted(spans, {}, firstOf))
        std::ranges::stable_sort(spans, {}, firstOf);
    BufferDescription result{base.elementBytes};
    result.spans.reserve(base.spans.size() + spans.size());
    auto below = base.spans.begin();
    const auto fillUpTo = [&](std::uint32_t end) {
        for (; below != base.spans.end(); ++below) {
            const std::uint32_t stop = std::min(end, below->range.end());
            result.append(stop - std::min(stop, result.capacity()), below->state, below->owner, below->item);
            if (below->range.end() > end)
                break;
        }
    };
    for (const Span& span : spans) {
        const Range range = clipped(span.range, base.capacity());
        if (range.empty() || range.end() <= result.capacity())
            continue;
        fillUpTo(range.first);
        const bool inherits = inheritsOwner && below->state == SpanState::Reserved;
        result.append(range.end() - result.capacity(), span.state, inherits ? below->owner : span.owner, span.item);
    }
    fillUpTo(base.capacity());
    return result;
}

BufferDescription emptyDescriptionOf(const DrawnBuffer& buffer) {
    BufferDescription description{std::max(buffer.settings.stride, 1U)};
    description.append(buffer.count, SpanState::Free);
    return description;
}

BufferDescription describeAllocations(const DrawnBuffer& buffer, const BufferDescription* blocks) {
    std::vector<Span> spans;
    spans.reserve(buffer.allocations->live.size());
    for (const Allocation& allocation : buffer.allocations->live)
        spans.push_back({allocation.within(buffer.count), SpanState::Live,
                         static_cast<std::uint32_t>(allocation.id.bits),
                         static_cast<std::uint64_t>(allocation.id.bits)});
    return blocks ? overlaid(*blocks, std::move(spans), true) : overlaid(emptyDescriptionOf(buffer), std::move(spans));
}

BufferDescription describeDrawnSlots(const RendererState& renderer, BufferId id) {
    const DrawnBuffer& buffer = renderer.buffers[id];
    std::vector<Span> spans;
    for (const DrawCall& draw : *renderer.draws) {
        if (!draw.isInstanced() || draw.instances.buffer != id)
            continue;
        if (draw.instancing == DrawCall::Instancing::Range)
            spans.push_back({draw.instances.within(buffer.count), SpanState::Live, draw.model});
        for (const std::uint32_t slot : draw.slots)
            spans.push_back({clipped({slot, 1}, buffer.count), SpanState::Live, draw.model});
    }
    return overlaid(emptyDescriptionOf(buffer), std::move(spans));
}

} // namespace wadwright
