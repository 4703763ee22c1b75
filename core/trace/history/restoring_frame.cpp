#include "core/trace/history/restoring_frame.h"

namespace wadwright {
namespace {

void addEntity(std::vector<GameEvent>& events, const LiveEntity& entity) {
    GameEvent event{EventKind::Spawn,     entity.id,       entity.at,   entity.model, entity.kind,
                    entity.hasUnsignedId, entity.rotation, entity.scale};
    if (entity.previousAt) {
        GameEvent& earlier = events.emplace_back(event);
        earlier.at = *entity.previousAt;
        earlier.rotation = entity.rotation ? std::optional(entity.previousRotation) : std::nullopt;
        earlier.scale = entity.scale ? std::optional(entity.previousScale) : std::nullopt;
        event.op = EventKind::Move;
    }
    events.push_back(event);
    if (entity.isHidden)
        events.push_back({.op = EventKind::Hide, .id = entity.id, .hasUnsignedId = entity.hasUnsignedId});
}

void addContents(FrameRecord& frame, BufferId id, const DrawnBuffer& buffer) {
    for (std::uint32_t slot = 0; slot < buffer.matrices.size(); ++slot) {
        if (!buffer.isWritten(slot))
            continue;
        if (slot == 0 || !buffer.isWritten(slot - 1))
            frame.writes.push_back({.first = slot, .buffer = id});
        frame.writes.back().matrices.push_back(buffer.matrices[slot]);
    }
    for (const Range range : buffer.unrecorded.ranges())
        frame.writes.push_back({.first = range.first, .buffer = id, .unrecordedCount = range.count});
    for (const Range range : buffer.elements.known.ranges())
        frame.elementWrites.push_back({id, range, buffer.elements.read(range)});
    RangeSet uploaded({{0, buffer.settings.isStaged ? buffer.count : 0}});
    uploaded.remove(buffer.notUploaded);
    for (const Range range : uploaded.ranges())
        frame.uploads.push_back({id, range});
}

} // namespace

FrameRecord restoringFrameOf(const KeyFrame& key) {
    const RendererState& renderer = key.state.renderer;
    FrameRecord frame{
        .number = key.number, .draws = renderer.recordsInstances ? renderer.draws : nullptr, .view = renderer.view};
    if (key.state.hadEvent)
        frame.events.push_back({EventKind::Floor});
    for (const LiveEntity& entity : key.state.entities)
        addEntity(frame.events, entity);
    for (BufferId id = 0; id < renderer.buffers.size(); ++id) {
        const DrawnBuffer& buffer = renderer.buffers[id];
        frame.buffers.push_back({id, buffer.settings, buffer.count});
        for (const Allocation& allocation :
             buffer.allocations ? buffer.allocations->live : std::span<const Allocation>())
            frame.heap.push_back({HeapOperation::Kind::Alloc, id, allocation.id, allocation.first, allocation.count,
                                  allocation.entity, allocation.label, allocation.source, allocation.frame});
        addContents(frame, id, buffer);
    }
    return frame;
}

} // namespace wadwright
