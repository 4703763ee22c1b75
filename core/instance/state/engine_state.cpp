#include "core/instance/state/engine_state.h"

#include "core/instance/fault.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace wadwright {
namespace {

constexpr std::int64_t framesToRememberEndings = 600;

} // namespace

const BufferTraffic* EngineState::Effects::trafficOf(BufferId buffer) const {
    const auto found = std::ranges::lower_bound(traffic, buffer, {}, &BufferTraffic::buffer);
    return found != traffic.end() && found->buffer == buffer ? &*found : nullptr;
}

EngineState::EngineState(Saved saved)
    : m_roster(std::move(saved.entities)), m_hadEvent(saved.hadEvent), m_renderer(std::move(saved.renderer)),
      m_endings(std::move(saved.endings)) {
    for (BufferId id = 0; id < m_renderer.buffers.size(); ++id)
        if (const auto& allocations = m_renderer.buffers[id].allocations)
            m_heaps.emplace(id, *allocations);
}

EngineState::Saved EngineState::saved() const {
    return {m_renderer, {m_roster.entities().begin(), m_roster.entities().end()}, m_endings, m_hadEvent};
}

void EngineState::apply(const FrameRecord& frame) {
    m_effects = {.drawsBefore = m_renderer.draws};
    m_roster.apply(frame.events);
    m_hadEvent = m_hadEvent || !frame.events.empty();

    std::vector<DrawnBuffer>& buffers = m_renderer.buffers;
    const auto resize = [&](BufferId id, std::optional<std::uint32_t> count) {
        if (count > buffers[id].count && buffers[id].count > 0)
            m_effects.grown.insert(id);
        buffers[id].resize(count.value_or(buffers[id].count));
    };
    if (frame.count)
        resize(0, frame.count);
    for (const auto& [id, settings, count] : frame.buffers) {
        buffers.resize(std::max<std::size_t>(buffers.size(), std::size_t{id} + 1));
        buffers[id].configure(settings);
        resize(id, count);
    }

    if (buffers.size() > 1 || !m_heaps.empty())
        followOwners(frame.number);
    for (const HeapOperation& operation : frame.heap)
        if (operation.buffer < buffers.size())
            applyHeapOperation(operation, frame.number);
    applyWrites(frame);

    m_renderer.view = frame.view ? frame.view : m_renderer.view;
    if (frame.draws)
        setDraws(frame.draws);
    else if (frame.ranges)
        setDraws(std::make_shared<const std::vector<DrawCall>>(drawsOf(*frame.ranges)));
    m_renderer.recordsInstances =
        m_renderer.recordsInstances || frame.count || frame.draws || frame.ranges || !frame.writes.empty();
}

void EngineState::followOwners(std::int64_t frame) {
    for (const Roster::Change& change : m_roster.changes()) {
        const TraceId id = change.entity.traceId();
        if (change.endsEntity()) {
            m_endings[id] = {frame, change.entity.model};
            for (Heap& heap : m_heaps | std::views::values)
                heap.ownerEnded(id, frame, change.entity.model);
        } else if (change.op == EventKind::Spawn) {
            m_endings.erase(id);
            for (Heap& heap : m_heaps | std::views::values)
                heap.ownerSpawned(id);
        }
    }
    if (m_endings.size() > 2 * m_endingsKept) {
        std::erase_if(m_endings,
                      [frame](const auto& entry) { return frame - entry.second.frame > framesToRememberEndings; });
        m_endingsKept = m_endings.size();
    }
}

void EngineState::applyHeapOperation(const HeapOperation& operation, std::int64_t frame) {
    Heap& heap = m_heaps[operation.buffer];
    switch (operation.op) {
    case HeapOperation::Kind::Free:
        m_invalidHeapOperations += heap.release(operation.id, frame, operation.source) ? 0 : 1;
        return;
    case HeapOperation::Kind::Move:
        m_invalidHeapOperations += heap.move(operation.id, operation.first, frame, operation.source) ? 0 : 1;
        return;
    case HeapOperation::Kind::Fail:
        // The free space is measured only for the failures that are listed.
        m_effects.failures.push_back(m_effects.failures.size() < Verdict::mostListedOfAKind
                                         ? heap.failureOf(operation, m_renderer.buffers[operation.buffer].count)
                                         : FailedAllocation{operation});
        return;
    case HeapOperation::Kind::Alloc: break;
    }
    Allocation allocation{operation.id,
                          operation.first,
                          operation.count,
                          operation.entity,
                          operation.label,
                          operation.source,
                          operation.madeIn.value_or(frame)};
    if (const LiveEntity* owner = operation.entity ? m_roster.find(*operation.entity) : nullptr) {
        allocation.ownerModel = owner->model;
    } else if (const auto ending = operation.entity ? m_endings.find(*operation.entity) : m_endings.end();
               ending != m_endings.end() && frame - ending->second.frame <= framesToRememberEndings) {
        allocation.owner = Allocation::Owner::Ended;
        allocation.ownerEndedIn = ending->second.frame;
        allocation.ownerModel = ending->second.model;
    }
    m_invalidHeapOperations += heap.release(operation.id, frame, operation.source) ? 1 : 0;
    if (const auto existing = heap.allocate(allocation))
        m_effects.collisions.push_back({operation.buffer, allocation, *existing});
}

void EngineState::applyWrites(const FrameRecord& frame) {
    struct Lists {
        std::vector<Range> written, changed, uploads;
    };
    std::vector<DrawnBuffer>& buffers = m_renderer.buffers;
    std::map<BufferId, Lists> lists;
    const auto write = [&](const auto& run) {
        if (run.buffer < buffers.size()) {
            Lists& ofBuffer = lists[run.buffer];
            buffers[run.buffer].write(run, ofBuffer.written, ofBuffer.changed);
        }
    };
    std::ranges::for_each(frame.writes, write);
    std::ranges::for_each(frame.elementWrites, write);
    for (const Upload& upload : frame.uploads)
        if (upload.buffer < buffers.size())
            lists[upload.buffer].uploads.push_back(clipped(upload.range, buffers[upload.buffer].count));
    for (auto& [id, ofBuffer] : lists)
        buffers[id].upload(m_effects.traffic.emplace_back(id, RangeSet(std::move(ofBuffer.written)),
                                                          RangeSet(std::move(ofBuffer.changed)),
                                                          std::move(ofBuffer.uploads)));
}

void EngineState::setDraws(DrawCalls draws) {
    std::vector<DrawnBuffer>& buffers = m_renderer.buffers;
    const auto namesUndeclaredBuffer = [&](const DrawCall& draw) {
        return std::max({draw.instances.buffer, draw.vertices ? draw.vertices->buffer : 0,
                         draw.indices ? draw.indices->buffer : 0, draw.joints ? draw.joints->buffer : 0}) >=
               buffers.size();
    };
    if (std::ranges::any_of(*draws, namesUndeclaredBuffer)) {
        std::vector<DrawCall> usable = *draws;
        std::erase_if(usable, namesUndeclaredBuffer);
        draws = std::make_shared<const std::vector<DrawCall>>(std::move(usable));
    }
    for (const DrawCall& draw : *m_renderer.draws)
        buffers[draw.instances.buffer].ranges.clear();
    for (auto& [id, table] : offsetsTablesOf(*draws))
        buffers[id].ranges = std::move(table);
    m_renderer.draws = std::move(draws);
}

void EngineState::listAllocations() {
    for (auto& [id, heap] : m_heaps)
        m_renderer.buffers[id].allocations = heap.allocations();
}

std::map<BufferId, std::vector<ModelRange>> offsetsTablesOf(std::span<const DrawCall> draws) {
    std::map<BufferId, std::vector<ModelRange>> tables;
    std::set<std::pair<ModelId, ElementRange>> seen;
    for (const DrawCall& draw : draws) {
        if (draw.instancing != DrawCall::Instancing::Range || !draw.pass.empty() ||
            !seen.emplace(draw.model, draw.instances).second)
            continue;
        // A negative number wraps around, as it does in the engine.
        const auto narrowed = [](std::int64_t number) {
            return static_cast<std::uint32_t>(std::min<std::int64_t>(number, ~0U));
        };
        tables[draw.instances.buffer].push_back(
            {draw.model, draw.kind, {narrowed(draw.instances.first), narrowed(draw.instances.count)}});
    }
    return tables;
}

} // namespace wadwright
