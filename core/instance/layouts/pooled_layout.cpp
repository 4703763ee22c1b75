#include "core/instance/layouts/pooled_layout.h"

#include <cstring>
#include <ranges>
#include <utility>

namespace wadwright {
namespace {

constexpr std::uint32_t minRunCapacity = 8;

} // namespace

Handle PooledLayout::spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) {
    const std::uint32_t run = runOf(model, kind);
    if (m_ranges[run].run.count == m_capacities[run])
        growRun(run);
    Range& slots = m_ranges[run].run;
    const Handle handle = m_locations.add({run, slots.count});
    m_owners[slots.end()] = handle;
    m_matrices.write({slots.end(), 1}).front() = matrix;
    ++slots.count;
    return handle;
}

std::expected<void, StaleHandle> PooledLayout::move(Handle handle, const glm::mat4& matrix) {
    if (!m_locations.contains(handle))
        return std::unexpected(StaleHandle{});
    const std::uint32_t slot = slotAt(m_locations[handle]);
    // The matrices are compared as bytes, because bytes are what is uploaded and it is faster than comparing 16 floats.
    const auto bytes = std::as_bytes(std::span(&matrix, 1));
    if (std::memcmp(std::as_bytes(m_matrices.read({slot, 1})).data(), bytes.data(), sizeof matrix) != 0)
        m_matrices.write({slot, 1}).front() = matrix;
    return {};
}

std::expected<void, StaleHandle> PooledLayout::kill(Handle handle) {
    if (!m_locations.contains(handle))
        return std::unexpected(StaleHandle{});
    const Location location = m_locations[handle];
    const std::uint32_t slot = slotAt(location);
    Range& slots = m_ranges[location.run].run;
    --slots.count;
    if (slot != slots.end()) {
        m_matrices.copy({slots.end(), 1}, slot);
        m_owners[slot] = m_owners[slots.end()];
        m_locations[m_owners[slot]] = location;
    }
    m_locations.remove(handle);
    return {};
}

void PooledLayout::clear() {
    m_matrices.reset();
    m_owners.clear();
    m_ranges.clear();
    m_capacities.clear();
    m_segments = {};
    m_locations.clear();
}

std::uint32_t PooledLayout::runOf(ModelId model, InstanceKind kind) {
    const auto [entry, isNew] =
        m_segments[static_cast<std::size_t>(kind)].runs.try_emplace(model, static_cast<std::uint32_t>(m_ranges.size()));
    if (isNew) {
        m_ranges.push_back({model, kind, {segment(kind).first, 0}});
        m_capacities.push_back(0);
    }
    return entry->second;
}

void PooledLayout::growRun(std::uint32_t run) {
    const InstanceKind kind = m_ranges[run].kind;
    const Range before = segment(kind);
    RangeAllocator& allocator = m_segments[static_cast<std::size_t>(kind)].allocator;
    if (m_capacities[run] > 0)
        allocator.release(m_ranges[run].run.first - before.first);
    m_capacities[run] = std::max(minRunCapacity, 2 * m_capacities[run]);
    const Range allocation = allocator.allocateOrGrow(m_capacities[run], run);

    m_matrices.grow(segment(InstanceKind::Skinned).end());
    m_owners.resize(m_matrices.size());
    if (kind == InstanceKind::Static && allocator.capacity() > before.count)
        shiftSkinnedSegment(allocator.capacity() - before.count);
    moveRun(run, before.first + allocation.first);
}

void PooledLayout::shiftSkinnedSegment(std::uint32_t by) {
    // The last run is moved first, so that no run overwrites one that has not moved yet.
    const auto blocks = m_segments[static_cast<std::size_t>(InstanceKind::Skinned)].allocator.blocks();
    for (const auto& block : blocks | std::views::reverse)
        if (block.owner)
            moveRun(*block.owner, m_ranges[*block.owner].run.first + by);
}

void PooledLayout::moveRun(std::uint32_t run, std::uint32_t first) {
    Range& slots = m_ranges[run].run;
    if (slots.first == first)
        return;
    m_matrices.copy(slots, first);
    const std::vector<Handle> owners(m_owners.begin() + slots.first, m_owners.begin() + slots.end());
    std::ranges::copy(owners, m_owners.begin() + first);
    slots.first = first;
}

Range PooledLayout::segment(InstanceKind kind) const {
    const Range statics{0, m_segments[0].allocator.capacity()};
    return kind == InstanceKind::Static ? statics : Range{statics.end(), m_segments[1].allocator.capacity()};
}

std::expected<std::uint32_t, StaleHandle> PooledLayout::slotOf(Handle handle) const {
    if (!m_locations.contains(handle))
        return std::unexpected(StaleHandle{});
    return slotAt(m_locations[handle]);
}

std::optional<Handle> PooledLayout::ownerOf(std::uint32_t slot) const {
    if (slot < m_owners.size() && slotOf(m_owners[slot]) == slot)
        return m_owners[slot];
    return std::nullopt;
}

BufferDescription PooledLayout::describe() const {
    BufferDescription description{.elementBytes = sizeof(glm::mat4)};
    for (const Segment& part : m_segments) {
        for (const auto& [allocation, run] : part.allocator.blocks()) {
            if (!run) {
                description.append(allocation.count, SpanState::Free);
                continue;
            }
            const ModelRange& range = m_ranges[*run];
            description.append(range.run.count, SpanState::Live, range.model);
            description.append(allocation.count - range.run.count, SpanState::Reserved, range.model);
        }
    }
    return description;
}

} // namespace wadwright
