#include "core/instance/validation/heap_check.h"

#include "core/base/text.h"

#include <set>

namespace wadwright {
namespace {

constexpr std::int64_t framesUntilLeak = 120;

std::string describeAllocation(const ValidationInput& frame, BufferId buffer, const Allocation& allocation) {
    return formatted("{} ({}, allocated in frame {}{}{})", allocation.name(),
                     frame.describe({buffer, allocation.first, allocation.count}), allocation.frame,
                     allocation.source.empty() ? "" : " by ", allocation.source.text());
}

FaultList::Place placeOf(FaultKind kind, BufferId buffer, const Allocation& allocation, Range elements) {
    return {kind, allocation.ownerModel, buffer, elements.first, allocation.entity, elements.count};
}

void addOverlap(const ValidationInput& frame, BufferId buffer, const Allocation& a, const Allocation& b,
                FaultList& faults) {
    const Allocation& newer = b.frame > a.frame ? b : a;
    const Allocation& older = b.frame > a.frame ? a : b;
    const std::int64_t first = std::max(a.first, b.first);
    const ElementRange shared{buffer, first, std::min(a.end(), b.end()) - first};
    faults.add(placeOf(FaultKind::AllocationOverlap, buffer, newer, shared.within(~0U)), [&] {
        return formatted("{} overlaps the live {}", describeAllocation(frame, buffer, newer),
                         describeAllocation(frame, buffer, older));
    });
}

void checkOverlappingAllocations(const ValidationInput& frame, BufferId id, const Allocations& heap,
                                 FaultList& faults) {
    std::set<TraceId> reported;
    for (const std::uint32_t index : heap.overlapping) {
        const Allocation& earlier = heap.live[heap.furthest[index - 1]];
        addOverlap(frame, id, heap.live[index], earlier, faults);
        reported.insert({heap.live[index].id, earlier.id});
    }
    // These are the overlaps that a later operation of the same frame has ended.
    for (const auto& [buffer, added, existing] : frame.state.effects().collisions)
        if (buffer == id && !(reported.contains(added.id) && reported.contains(existing.id)))
            addOverlap(frame, id, added, existing, faults);
}

void checkAllocationEnds(const ValidationInput& frame, BufferId id, const Allocations& heap, FaultList& faults) {
    const std::uint32_t size = frame.buffer(id).count;
    if (heap.live.empty() || (heap.live.front().first >= 0 && heap.live[heap.furthest.back()].end() <= size))
        return;
    for (const Allocation& allocation : heap.live)
        if (!ElementRange{id, allocation.first, allocation.count}.fitsIn(size))
            faults.add(placeOf(FaultKind::AllocationOverlap, id, allocation, allocation.within(~0U)), [&] {
                return formatted("{} {} of the buffer, whose count is {}", describeAllocation(frame, id, allocation),
                                 allocation.first < 0 ? "begins before the start" : "passes the end", size);
            });
}

void checkLeaks(const ValidationInput& frame, BufferId id, const Allocations& heap, FaultList& faults) {
    for (const std::uint32_t index : heap.orphans) {
        const Allocation& allocation = heap.live[index];
        const std::int64_t age = frame.record.number - allocation.ownerEndedIn;
        if (age >= framesUntilLeak)
            faults.add(placeOf(FaultKind::Leak, id, allocation, allocation.within(~0U)), [&] {
                return formatted("{} is still live {} frames after {} ended in frame {}",
                                 describeAllocation(frame, id, allocation), age,
                                 entityName(frame.modelNames, allocation.ownerModel, *allocation.entity),
                                 allocation.ownerEndedIn);
            });
    }
}

std::string describeFailure(const ValidationInput& frame, const FailedAllocation& failure) {
    const auto& [request, freeTotal, largestHole] = failure;
    const BufferSettings& settings = frame.buffer(request.buffer).settings;
    const auto wanted = static_cast<std::uint64_t>(request.count);
    const std::string cause = freeTotal < wanted ? "the buffer is full"
                              : largestHole.count < wanted
                                  ? "the buffer is fragmented"
                                  : formatted("it would fit at {}, {}", largestHole.first,
                                              frame.state.effects().grown.contains(request.buffer)
                                                  ? "but the buffer has grown in this frame, perhaps after the request"
                                                  : "so the allocator is faulty");
    return formatted("a request for {} {} in \"{}\" failed{} with {} free and a largest hole of {}: {}", wanted,
                     settings.elementName(wanted), settings.name, inParentheses(request.source), freeTotal,
                     largestHole.count, cause);
}

} // namespace

void checkHeaps(const ValidationInput& frame, FaultList& faults) {
    faults.verdict.checked.heapOperations = frame.record.heap.size();
    for (const FailedAllocation& failure : frame.state.effects().failures)
        faults.add({FaultKind::AllocationFailed, noModel, failure.request.buffer},
                   [&] { return describeFailure(frame, failure); });
    for (BufferId id = 0; id < frame.state.renderer().buffers.size(); ++id) {
        if (const auto& heap = frame.buffer(id).allocations) {
            checkOverlappingAllocations(frame, id, *heap, faults);
            checkAllocationEnds(frame, id, *heap, faults);
            checkLeaks(frame, id, *heap, faults);
        }
    }
}

} // namespace wadwright
