#include "core/inspect/selection_marks.h"

#include "core/base/sorted.h"

#include <algorithm>
#include <ranges>

namespace wadwright {

SelectionMarks::SelectionMarks(const SharedSelection& selection, const Frame& frame) : model(selection.model) {
    if (frame.batcher)
        markLevel(selection, frame);
    markInstances(selection, frame);
    if (frame.isOfScene)
        markSceneModels(selection, frame);
    else if (frame.snapshot)
        markTraceDraws(selection, frame);
    if (const auto& element = selection.element; element && !ranges.contains(element->buffer)) {
        const Span* span = frame[element->buffer].description->spanAt(element->range.first);
        const bool marksSpan = span && span->state == SpanState::Live && !frame.isOfScene;
        mark(element->buffer, marksSpan ? span->range : element->range);
    }
    for (std::vector<Range>& list : ranges | std::views::values)
        list = mergeRanges(std::move(list), 0);
    sortUnique(batches);
}

const std::vector<Range>& SelectionMarks::operator[](BufferId buffer) const {
    static const std::vector<Range> none;
    const auto found = ranges.find(buffer);
    return found == ranges.end() ? none : found->second;
}

void SelectionMarks::mark(BufferId buffer, Range range) {
    if (range = clipped(range, ~0U); !range.empty())
        ranges[buffer].push_back(range);
}

void SelectionMarks::markLevel(const SharedSelection& selection, const Frame& frame) {
    const Batcher& batcher = *frame.batcher;
    std::vector<SurfaceId> surfaces = selection.surfaces;
    for (const Placement* placed : surfacesOf(selection, batcher, *frame.extras)) {
        batches.push_back(placed->batch);
        surfaces.push_back(placed->id);
        if (frame.isRecorded)
            continue;
        mark(sceneBuffer::vertices, placed->vertices.shifted(batcher.vertices().base(placed->batch)));
        mark(sceneBuffer::indices, placed->indices.shifted(batcher.indices().base(placed->batch)));
    }
    const BatchRow* row = selection.batch ? frame.batches->find(*selection.batch) : nullptr;
    if (row)
        batches.push_back(row->batch.id);
    if (row && !frame.isRecorded) {
        mark(sceneBuffer::vertices, row->batch.vertices.shifted(row->batch.baseVertex));
        mark(sceneBuffer::indices, row->batch.indices);
    }
    if (!frame.isRecorded || (surfaces.empty() && !row))
        return;
    // In a past frame, the surfaces may have been elsewhere in the buffers.
    sortUnique(surfaces);
    for (const BufferId buffer : {sceneBuffer::vertices, sceneBuffer::indices})
        for (const Span& span : frame[buffer].description->spans)
            if (span.state == SpanState::Live &&
                (span.owner == selection.batch || std::ranges::binary_search(surfaces, span.item)))
                mark(buffer, span.range);
}

void SelectionMarks::markInstances(const SharedSelection& selection, const Frame& frame) {
    for (const ThingId thing : selection.elements.things) {
        if (const auto thingSlot = frame.entityOfThing(thing.index).and_then(frame.slotOf)) {
            mark(thingSlot->buffer, {thingSlot->slot, 1});
            slot = thingSlot;
        }
    }
    if (selection.slot || selection.entity)
        slot = selection.slot ? BufferSlot{selection.slotBuffer, *selection.slot} : frame.slotOf(*selection.entity);
    if (slot)
        mark(slot->buffer, clipped({slot->slot, 1}, maxMarkedSlots));
    for (BufferId id = 0; id < frame.buffers.size(); ++id) {
        for (const ModelRange& range :
             frame[id].instances ? frame[id].instances->ranges : std::span<const ModelRange>()) {
            const Range run = clipped(range.run, maxMarkedSlots);
            if (range.model == selection.model && !selection.draw)
                mark(id, run);
            else if (slot && slot->buffer == id && run.contains(slot->slot))
                model = range.model;
        }
    }
}

void SelectionMarks::markSceneModels(const SharedSelection& selection, const Frame& frame) {
    for (std::uint32_t element = 0; const auto entry = slot ? drawListEntryAt(frame, element) : std::nullopt; ++element)
        if (entry->slot == slot->slot)
            mark(sceneBuffer::drawList, {element, 1});
    for (const BufferId buffer : {sceneBuffer::joints, sceneBuffer::drawList})
        for (const Span& span : frame[buffer].description->spans)
            if (span.state == SpanState::Live &&
                span.owner == (buffer == sceneBuffer::joints ? model : selection.model))
                mark(buffer, span.range);
}

void SelectionMarks::markTraceDraws(const SharedSelection& selection, const Frame& frame) {
    const RendererState& renderer = frame.snapshot->renderer;
    for (std::size_t index = 0; index < renderer.draws->size(); ++index) {
        const DrawCall& draw = (*renderer.draws)[index];
        const bool isWhole = selection.draw ? index == selection.draw : draw.model == selection.model;
        std::optional<std::size_t> instance; // The position of the selected slot in this draw.
        if (slot && draw.isInstanced() && draw.instances.buffer == slot->buffer) {
            const std::int64_t position = draw.slots.empty()
                                              ? slot->slot - draw.instances.first
                                              : std::ranges::find(draw.slots, slot->slot) - draw.slots.begin();
            if (position >= 0 && position < draw.instances.count)
                instance = static_cast<std::size_t>(position);
        }
        if (!isWhole && !instance)
            continue;
        for (const auto& range : {draw.vertices, draw.indices})
            if (range)
                mark(range->buffer, range->within(~0U));
        for (std::size_t each = 0; draw.joints && each < draw.joints->firsts.size(); ++each)
            if (isWhole || each == instance)
                mark(draw.joints->buffer, {draw.joints->firsts[each], draw.joints->jointCount});
        if (index != selection.draw)
            continue;
        if (draw.instancing == DrawCall::Instancing::Range)
            mark(draw.instances.buffer, draw.instances.within(maxMarkedSlots));
        for (const std::uint32_t drawnSlot : draw.slots)
            mark(draw.instances.buffer, clipped({drawnSlot, 1}, maxMarkedSlots));
    }
    for (BufferId id = 0; selection.entity && id < renderer.buffers.size(); ++id)
        for (const Allocation& allocation :
             renderer.buffers[id].allocations ? renderer.buffers[id].allocations->live : std::span<const Allocation>())
            if (allocation.entity && allocation.entity->bits == selection.entity)
                mark(id, allocation.within(~0U));
}

} // namespace wadwright
