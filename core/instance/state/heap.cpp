#include "core/instance/state/heap.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace wadwright {

Heap::Heap(const Allocations& allocations) {
    for (const Allocation& allocation : allocations.live)
        insert(allocation);
    for (const FreedRange& range : allocations.freed)
        m_freed.emplace_hint(m_freed.end(), range.first, range);
}

void Heap::insert(const Allocation& allocation) {
    m_live.emplace_hint(m_live.end(), Position{allocation.first, allocation.id}, allocation);
    m_offsets[allocation.id] = allocation.first;
    if (allocation.entity)
        m_owned[{*allocation.entity, allocation.owner}].insert(allocation.id);
    m_listed.reset();
}

std::optional<Allocation> Heap::extract(TraceId id) {
    const auto offset = m_offsets.extract(id);
    if (!offset)
        return std::nullopt;
    Allocation allocation = m_live.extract({offset.mapped(), id}).mapped();
    if (allocation.entity) {
        const auto owned = m_owned.find({*allocation.entity, allocation.owner});
        owned->second.erase(id);
        if (owned->second.empty())
            m_owned.erase(owned);
    }
    m_listed.reset();
    return allocation;
}

std::optional<Allocation> Heap::allocate(const Allocation& allocation) {
    if (allocation.entity)
        changeOwner(*allocation.entity, Allocation::Owner::Adopted, Allocation::Owner::Abandoned);
    const auto overlaps = [&](const Allocation& other) {
        return std::max(other.first, allocation.first) < std::min(other.end(), allocation.end());
    };
    std::optional<Allocation> overlapped;
    if (const auto next = m_live.lower_bound({allocation.first, allocation.id});
        next != m_live.end() && overlaps(next->second))
        overlapped = next->second;
    else if (next != m_live.begin() && overlaps(std::prev(next)->second))
        overlapped = std::prev(next)->second;
    insert(allocation);
    return overlapped;
}

bool Heap::release(TraceId id, std::int64_t frame, Label source) {
    const auto allocation = extract(id);
    if (allocation)
        markFreed({allocation->first, allocation->end(), *allocation, frame, source});
    return allocation.has_value();
}

bool Heap::move(TraceId id, std::int64_t first, std::int64_t frame, Label source) {
    auto allocation = extract(id);
    if (!allocation)
        return false;
    if (first != allocation->first)
        markFreed({allocation->first, allocation->end(), *allocation, frame, source, true});
    allocation->first = first;
    insert(*allocation);
    return true;
}

void Heap::markFreed(const FreedRange& range) {
    if (range.end <= range.first)
        return;
    const auto splitAt = [this](std::int64_t element) {
        const auto next = m_freed.lower_bound(element);
        if (next == m_freed.begin() || std::prev(next)->second.end <= element)
            return next;
        FreedRange rest = std::prev(next)->second;
        std::prev(next)->second.end = rest.first = element;
        return m_freed.emplace_hint(next, element, rest);
    };
    const auto first = splitAt(range.first);
    const auto last = splitAt(range.end);
    m_freed.erase(first, last);
    m_freed.emplace(range.first, range);
}

void Heap::changeOwner(TraceId entity, Allocation::Owner from, Allocation::Owner to,
                       const std::function<void(Allocation&)>& update) {
    const auto owned = m_owned.extract({entity, from});
    if (!owned)
        return;
    for (const TraceId id : owned.mapped()) {
        Allocation& allocation = m_live.find({m_offsets[id], id})->second;
        allocation.owner = to;
        if (update)
            update(allocation);
    }
    m_owned[{entity, to}].merge(owned.mapped());
    m_listed.reset();
}

void Heap::ownerEnded(TraceId entity, std::int64_t frame, ModelId model) {
    for (const Allocation::Owner from : {Allocation::Owner::Alive, Allocation::Owner::Adopted})
        changeOwner(entity, from, Allocation::Owner::Ended, [frame, model](Allocation& allocation) {
            allocation.ownerEndedIn = frame;
            allocation.ownerModel = model;
        });
}

void Heap::ownerSpawned(TraceId entity) {
    changeOwner(entity, Allocation::Owner::Ended, Allocation::Owner::Adopted);
}

FailedAllocation Heap::failureOf(const HeapOperation& request, std::uint32_t bufferSize) const {
    FailedAllocation failure{request};
    std::uint32_t end = 0;
    const auto addHoleBefore = [&](Range used) {
        const std::uint32_t count = std::max(used.first, end) - end;
        failure.freeTotal += count;
        if (count > failure.largestHole.count)
            failure.largestHole = {end, count};
        end = std::max(end, used.end());
    };
    for (const Allocation& allocation : m_live | std::views::values)
        if (const Range used = allocation.within(bufferSize); !used.empty())
            addHoleBefore(used);
    addHoleBefore({bufferSize, 0});
    return failure;
}

const std::shared_ptr<const Allocations>& Heap::allocations() {
    if (m_listed)
        return m_listed;
    Allocations listed;
    listed.live.reserve(m_live.size());
    std::ranges::copy(m_live | std::views::values, std::back_inserter(listed.live));
    listed.freed.reserve(m_freed.size());
    std::ranges::copy(m_freed | std::views::values, std::back_inserter(listed.freed));
    listed.index();
    m_listed = std::make_shared<const Allocations>(std::move(listed));
    return m_listed;
}

} // namespace wadwright
