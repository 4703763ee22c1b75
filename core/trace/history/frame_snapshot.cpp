#include "core/trace/history/frame_snapshot.h"

#include "core/base/text.h"
#include "core/instance/validation/entity_finder.h"
#include "core/trace/history/buffer_spans.h"

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

void locateEntities(FrameSnapshot& snapshot) {
    const std::vector<DrawnBuffer>& buffers = snapshot.renderer.buffers;
    snapshot.entityBySlot.resize(buffers.size());
    for (BufferId id = 0; id < buffers.size(); ++id)
        snapshot.entityBySlot[id].assign(buffers[id].matrices.size(), FrameSnapshot::noEntity);
    std::vector<LiveEntity> undrawn;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = 0; index < snapshot.entities.size(); ++index) {
        if (const LiveEntity& entity = snapshot.entities[index]; entity.slot) {
            snapshot.entityBySlot[entity.buffer][*entity.slot] = index;
        } else {
            undrawn.push_back(entity);
            indices.push_back(index);
        }
    }
    if (undrawn.empty())
        return;

    std::map<BufferId, std::optional<glm::mat4>> parents;
    for (const DrawCall& draw : *snapshot.renderer.draws)
        if (draw.isInstanced())
            parents.try_emplace(draw.instances.buffer, draw.parent);
    EntityFinder finder(undrawn, snapshot.header.match);
    for (BufferId id = 0; id < buffers.size(); ++id) {
        const std::optional<glm::mat4>& parent = parents[id];
        for (std::uint32_t slot = 0; slot < buffers[id].matrices.size(); ++slot) {
            std::uint32_t& owner = snapshot.entityBySlot[id][slot];
            if (owner != FrameSnapshot::noEntity || !buffers[id].isWritten(slot) ||
                buffers[id].matrices[slot][3].w == 0)
                continue;
            if (const auto found = finder.takeAt(DrawnPosition::of(buffers[id].matrices[slot], parent))) {
                owner = indices[*found];
                snapshot.entities[owner].slot = slot;
                snapshot.entities[owner].buffer = id;
            }
        }
    }
}

/// A free or a move names only the allocation's id, so this looks up the rest.
void completeHeapOperations(FrameSnapshot& snapshot) {
    std::map<std::pair<BufferId, TraceId>, const Allocation*> allocations;
    std::set<BufferId> buffers;
    for (const HeapOperation& operation : snapshot.heap)
        if ((operation.op == HeapOperation::Kind::Free || operation.op == HeapOperation::Kind::Move) &&
            snapshot.buffer(operation.buffer).allocations)
            buffers.insert(operation.buffer);
    for (const BufferId id : buffers)
        for (const FreedRange& range : snapshot.buffer(id).allocations->freed)
            if (range.frame == snapshot.summary.number)
                allocations[{id, range.allocation.id}] = &range.allocation;
    for (HeapOperation& operation : snapshot.heap) {
        const auto found = allocations.find({operation.buffer, operation.id});
        if (found == allocations.end() || operation.op == HeapOperation::Kind::Alloc ||
            operation.op == HeapOperation::Kind::Fail)
            continue;
        operation.first = operation.op == HeapOperation::Kind::Free ? found->second->first : operation.first;
        operation.count = found->second->count;
        operation.label = found->second->label;
        operation.entity = found->second->entity;
    }
}

LayoutStructure describeInstances(const FrameSnapshot& snapshot, BufferId id) {
    const DrawnBuffer& buffer = snapshot.buffer(id);
    const std::vector<ModelRange> runs = snapshot.drawnRuns(id);
    std::map<ModelId, InstanceKind> kinds;
    std::vector<Span> spans;
    for (std::uint32_t slot = 0; slot < buffer.matrices.size(); ++slot) {
        const LiveEntity* entity = snapshot.entityIn({id, slot});
        if (!entity)
            continue;
        if (!spans.empty() && spans.back().range.end() == slot && spans.back().owner == entity->model) {
            ++spans.back().range.count;
        } else {
            spans.push_back({{slot, 1}, SpanState::Live, entity->model});
            kinds[entity->model] = entity->kind;
        }
    }
    // Where the entities do not tell which model a matrix belongs to, only the draws do.
    const bool knowsEntities = !spans.empty();
    for (const auto& [model, kind, run] : runs) {
        kinds.try_emplace(model, kind);
        const RangeSet shown = knowsEntities || (!snapshot.entities.empty() && !buffer.ranges.empty())
                                   ? buffer.unrecorded.within(clipped(run, buffer.count))
                                   : RangeSet({clipped(run, buffer.count)});
        for (const Range range : shown.ranges())
            spans.push_back({range, SpanState::Live, model});
    }

    BufferDescription base = buffer.allocations ? describeAllocations(buffer, nullptr) : emptyDescriptionOf(buffer);
    for (Span& span : base.spans)
        if (span.state == SpanState::Live)
            span = {span.range, SpanState::Reserved, noModel};
    LayoutStructure derived{.description = overlaid(base, std::move(spans))};
    for (const Span& span : derived.description.spans) {
        if (span.state != SpanState::Live)
            continue;
        Range& segment = kinds[span.owner] == InstanceKind::Static ? derived.staticSegment : derived.skinnedSegment;
        segment = segment.empty() ? span.range : Range{segment.first, span.range.end() - segment.first};
    }
    return derived;
}

/// Describes a vertex, index or joint buffer without heap operations by what the draws read.
BufferDescription describeReads(const FrameSnapshot& snapshot, BufferId id) {
    const DrawnBuffer& buffer = snapshot.buffer(id);
    std::vector<Span> recorded;
    for (const Range range : buffer.elements.known.ranges())
        recorded.push_back({range, SpanState::Reserved, noModel});
    std::vector<Span> drawn;
    for (const DrawCall& draw : *snapshot.renderer.draws) {
        for (const auto& range : {draw.vertices, draw.indices})
            if (range && range->buffer == id)
                drawn.push_back({range->within(buffer.count), SpanState::Live, draw.model});
        if (draw.joints && draw.joints->buffer == id)
            for (const std::uint32_t first : draw.joints->firsts)
                drawn.push_back({{first, draw.joints->jointCount}, SpanState::Live, draw.model});
    }
    return overlaid(overlaid(emptyDescriptionOf(buffer), std::move(recorded)), std::move(drawn));
}

} // namespace

void FrameSnapshot::fillFrom(const EngineState& state, const FrameRecord& frame) {
    label = frame.label;
    events = frame.events;
    std::unordered_map<TraceId, ModelId, TraceId::Hash> models;
    for (const Roster::Change& change : state.roster().changes())
        models[change.entity.traceId()] = change.entity.model;
    for (GameEvent& event : events)
        if (event.op != EventKind::Spawn && !event.endsAll())
            event.model = models.try_emplace(event.traceId(), noModel).first->second;
    heap = frame.heap;
    uploads = frame.uploads;
    traffic = state.effects().traffic;
    renderer = state.renderer();
    entities.assign(state.roster().entities().begin(), state.roster().entities().end());
    completeHeapOperations(*this);
    locateEntities(*this);
}

const BufferTraffic* FrameSnapshot::trafficOf(BufferId id) const {
    const auto found = std::ranges::lower_bound(traffic, id, {}, &BufferTraffic::buffer);
    return found != traffic.end() && found->buffer == id ? &*found : nullptr;
}

const LiveEntity* FrameSnapshot::entityIn(BufferSlot place) const {
    if (place.buffer >= entityBySlot.size() || place.slot >= entityBySlot[place.buffer].size())
        return nullptr;
    const std::uint32_t entity = entityBySlot[place.buffer][place.slot];
    return entity == noEntity ? nullptr : &entities[entity];
}

const LiveEntity* FrameSnapshot::find(EntityId id) const {
    const auto found = std::ranges::find(entities, id, &LiveEntity::id);
    return found == entities.end() ? nullptr : &*found;
}

std::string FrameSnapshot::nameOf(ModelId model) const {
    return modelName(modelNames, model);
}

std::string FrameSnapshot::nameOf(const LiveEntity& entity) const {
    return entityName(modelNames, entity.model, entity.traceId());
}

std::string FrameSnapshot::nameOf(const GameEvent& event) const {
    return event.model == noModel ? event.traceId().text() + ", not alive"
                                  : entityName(modelNames, event.model, event.traceId());
}

std::vector<ModelRange> FrameSnapshot::drawnRuns(BufferId id) const {
    std::vector<ModelRange> runs = buffer(id).ranges;
    const auto readsBuffer = [id](const DrawCall& draw) { return draw.isInstanced() && draw.instances.buffer == id; };
    const bool isInMainPass = std::ranges::any_of(
        *renderer.draws, [&](const DrawCall& draw) { return readsBuffer(draw) && draw.pass.empty(); });
    std::map<std::pair<ModelId, InstanceKind>, std::vector<Range>> others;
    for (const DrawCall& draw : *renderer.draws | std::views::filter(readsBuffer)) {
        if (isInMainPass && !draw.pass.empty())
            continue;
        std::vector<Range>& ranges = others[{draw.model, draw.kind}];
        for (const std::uint32_t slot : draw.slots)
            ranges.push_back(clipped({slot, 1}, maxMarkedSlots));
        if (!isInMainPass && draw.instancing == DrawCall::Instancing::Range)
            ranges.push_back(draw.instances.within(maxMarkedSlots));
    }
    for (auto& [key, ranges] : others)
        for (const Range run : mergeRanges(std::move(ranges), 0))
            runs.push_back({key.first, key.second, run});
    return runs;
}

LayoutStructure FrameSnapshot::structureOf(BufferId id) const {
    if (id == 0 && structure.layout)
        return *structure.layout;
    if (buffer(id).settings.kind == BufferKind::Instance)
        return describeInstances(*this, id);
    return {.description = buffer(id).allocations ? describeAllocations(buffer(id), structure.blocksOf(id))
                                                  : describeReads(*this, id)};
}

std::vector<Range> FrameSnapshot::faultyElements(BufferId id) const {
    // A range may reach far past the end of its buffer. Only the start of that part is marked.
    const std::uint32_t limit = buffer(id).settings.kind == BufferKind::Instance ? maxMarkedSlots : ~0U;
    std::vector<Range> ranges;
    for (const Fault& fault : validation.faults)
        if (fault.slot && fault.buffer == id)
            ranges.push_back(clipped({*fault.slot, fault.elementCount}, limit));
    return mergeRanges(std::move(ranges), 0);
}

} // namespace wadwright
