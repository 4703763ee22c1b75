#include "core/trace/frame.h"

namespace wadwright {

std::uint64_t BufferFrame::writtenBytes() const {
    std::uint64_t elements = 0;
    for (const Range range : writes)
        elements += range.count;
    return elements * description->elementBytes;
}

std::uint64_t BatchTable::triangles() const {
    std::uint64_t total = 0;
    for (const BatchRow& row : rows)
        total += row.batch.triangles;
    return total;
}

std::uint32_t InstanceTable::countOf(InstanceKind kind) const {
    std::uint32_t total = 0;
    for (const ModelRange& range : ranges)
        total += range.kind == kind ? range.run.count : 0;
    return total;
}

} // namespace wadwright
