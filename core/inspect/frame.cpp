#include "core/inspect/frame.h"

#include "core/base/text.h"

namespace wadwright {

const BatchRow* BatchTable::find(std::uint32_t batch) const {
    const auto found = rowIndices.find(batch);
    return found == rowIndices.end() ? nullptr : &rows[found->second];
}

std::uint64_t BatchTable::triangles() const {
    std::uint64_t total = 0;
    for (const BatchRow& row : rows)
        total += row.batch.triangles;
    return total;
}

std::uint64_t InstanceTable::countOf(InstanceKind kind) const {
    std::uint64_t total = 0;
    for (const ModelRange& range : ranges)
        total += range.kind == kind ? range.run.count : 0;
    return total;
}

const BufferState& Frame::operator[](BufferId id) const {
    static const BufferState none;
    return id < buffers.size() ? buffers[id] : none;
}

const DrawnBuffer* Frame::recorded(BufferId id) const {
    return snapshot && id < snapshot->renderer.buffers.size() ? &snapshot->buffer(id) : nullptr;
}

const Allocation* Frame::allocationAt(BufferId id, std::uint32_t element) const {
    const DrawnBuffer* buffer = recorded(id);
    return buffer && buffer->allocations ? buffer->allocations->containing(element, 1) : nullptr;
}

std::string ownerText(const Frame& frame, BufferId buffer, std::uint32_t element) {
    const Span* span = frame[buffer].description->spanAt(element);
    if (!span || span->state != SpanState::Live)
        return {};
    if (frame[buffer].owners == BufferState::Owners::Batches)
        return SurfaceRef::of(span->item).text();
    if (const Allocation* allocation =
            frame[buffer].owners == BufferState::Owners::Allocations ? frame.allocationAt(buffer, element) : nullptr) {
        const std::string owner =
            allocation->entity ? entityName(*frame.modelNames, allocation->ownerModel, *allocation->entity) : "";
        const std::string_view label = allocation->label.text();
        const std::string name = owner.empty()   ? std::string(label)
                                 : label.empty() ? owner
                                                 : formatted("{} of {}", label, owner);
        return name.empty() ? allocation->name() : name + (allocation->isOrphan() ? ", which has ended" : "");
    }
    const auto entity = frame.entityIn({buffer, element});
    // With a faulty layout, a slot may hold the matrix of a different model than the one its run belongs to.
    if (const LiveEntity* live = entity && frame.snapshot ? frame.snapshot->entityIn({buffer, element}) : nullptr)
        return frame.snapshot->nameOf(*live);
    return frame.nameOf(span->owner) + (entity ? formatted(" {}", *entity) : "");
}

std::string freedText(const Frame& frame, BufferId buffer, std::uint32_t element) {
    const DrawnBuffer* recorded = frame.recorded(buffer);
    if (!recorded || !recorded->allocations || frame.allocationAt(buffer, element))
        return {};
    const FreedRange* freed = recorded->allocations->lastFreed(element, 1);
    if (!freed || !frame.isOfScene)
        return freed ? freed->describe() : std::string();
    return formatted("{} was {} in frame {}{}", freed->allocation.label.text(),
                     freed->wasMoved ? "moved away" : "freed", freed->frame, inParentheses(freed->source));
}

} // namespace wadwright
