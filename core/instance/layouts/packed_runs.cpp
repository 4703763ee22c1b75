#include "core/instance/layouts/packed_runs.h"

namespace wadwright {

BufferDescription describePacked(std::span<const ModelRange> runs, std::uint32_t capacity) {
    BufferDescription description{.elementBytes = sizeof(glm::mat4)};
    for (const ModelRange& range : runs)
        description.append(range.run.count, SpanState::Live, range.model);
    description.append(capacity - description.capacity(), SpanState::Free);
    return description;
}

bool fitBuffer(TrackedBuffer<glm::mat4>& buffer, std::uint32_t count) {
    const bool shrinks = 2 * std::uint64_t{count} < buffer.size();
    if (shrinks)
        buffer.reset(count);
    else
        buffer.grow(count);
    return shrinks;
}

} // namespace wadwright
