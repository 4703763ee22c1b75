#include "core/instance/layouts/legacy_layout.h"

#include "core/instance/layouts/packed_runs.h"

namespace wadwright {

Handle LegacyLayout::spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) {
    const Handle handle = m_entities.add({model, kind, false, static_cast<std::uint32_t>(m_pendingSpawns.size())});
    m_pendingSpawns.push_back({handle, matrix});
    return handle;
}

std::expected<void, StaleHandle> LegacyLayout::move(Handle handle, const glm::mat4& matrix) {
    if (!m_entities.contains(handle))
        return std::unexpected(StaleHandle{});
    const Entity& entity = m_entities[handle];
    if (!entity.isPlaced) {
        m_pendingSpawns[entity.index].matrix = matrix;
    } else if (entity.index < m_packed.size()) {
        m_packed[entity.index] = matrix;
        m_movedSlots.push_back({entity.index, 1});
    }
    return {};
}

std::expected<void, StaleHandle> LegacyLayout::kill(Handle handle) {
    if (!m_entities.contains(handle))
        return std::unexpected(StaleHandle{});
    const Entity entity = m_entities[handle];
    m_entities.remove(handle);
    if (!entity.isPlaced)
        return {};

    // Every kill erases exactly one matrix, though not always the right one, so there are always as many matrices as
    // placed entities.
    const std::uint32_t slot = std::min(entity.index, static_cast<std::uint32_t>(m_packed.size() - 1));
    m_packed.erase(m_packed.begin() + slot);
    m_firstShiftedSlot = std::min(slot, m_firstShiftedSlot.value_or(slot));
    std::size_t row = rowOf(entity.model, entity.kind);
    --m_ranges[row].run.count;
    for (++row; row < m_ranges.size() && m_ranges[row].kind == InstanceKind::Skinned; ++row)
        m_ranges[row].run.first -= m_ranges[row].run.first > entity.index ? 1 : 0;
    return {};
}

void LegacyLayout::clear() {
    m_entities.clear();
    m_pendingSpawns.clear();
    m_packed.clear();
    m_ranges.clear();
    m_firstShiftedSlot = 0;
}

void LegacyLayout::endFrame() {
    if (m_firstShiftedSlot || !m_pendingSpawns.empty()) {
        std::erase_if(m_order, [this](Handle handle) { return !m_entities.contains(handle); });
        placePendingSpawns();
        for (std::uint32_t slot = 0; slot < m_order.size(); ++slot) {
            m_entities[m_order[slot]].isPlaced = true;
            m_entities[m_order[slot]].index = slot;
        }
        m_publishedRanges = m_ranges;
    }
    upload();
}

/// Returns the model's row in the offsets table. A missing row is added after the others of its kind.
std::size_t LegacyLayout::rowOf(ModelId model, InstanceKind kind) {
    std::size_t row = 0;
    std::uint32_t first = 0;
    for (; row < m_ranges.size() && (kind == InstanceKind::Static || m_ranges[row].kind == kind); ++row) {
        if (m_ranges[row].model == model && m_ranges[row].kind == kind)
            return row;
        first += m_ranges[row].run.count;
    }
    m_ranges.insert(m_ranges.begin() + static_cast<std::ptrdiff_t>(row), {model, kind, {first, 0}});
    return row;
}

void LegacyLayout::placePendingSpawns() {
    std::erase_if(m_pendingSpawns,
                  [this](const PendingSpawn& pending) { return !m_entities.contains(pending.handle); });
    // Adding a row renumbers the rows after it, so all rows must exist before any is looked up.
    for (const PendingSpawn& pending : m_pendingSpawns)
        rowOf(m_entities[pending.handle].model, m_entities[pending.handle].kind);
    std::vector<std::vector<const PendingSpawn*>> byRow(m_ranges.size());
    for (const PendingSpawn& pending : m_pendingSpawns)
        byRow[rowOf(m_entities[pending.handle].model, m_entities[pending.handle].kind)].push_back(&pending);

    // Starting from the end, each run moves up by the number of spawns in the runs before it, and then appends its own
    // spawns.
    auto end = static_cast<std::uint32_t>(m_packed.size());
    auto shift = static_cast<std::uint32_t>(m_pendingSpawns.size());
    m_packed.resize(end + shift);
    m_order.resize(end + shift);
    for (std::size_t row = m_ranges.size(); shift > 0 && row-- > 0;) {
        Range& run = m_ranges[row].run;
        const auto added = static_cast<std::uint32_t>(byRow[row].size());
        const std::uint32_t first = end - run.count;
        shift -= added;
        if (shift > 0) {
            std::copy_backward(m_packed.begin() + first, m_packed.begin() + end, m_packed.begin() + end + shift);
            std::copy_backward(m_order.begin() + first, m_order.begin() + end, m_order.begin() + end + shift);
        }
        for (std::uint32_t slot = end + shift; const PendingSpawn* pending : byRow[row]) {
            m_packed[slot] = pending->matrix;
            m_order[slot++] = pending->handle;
        }
        m_firstShiftedSlot = std::min(end, m_firstShiftedSlot.value_or(end));
        run = {run.first + shift, run.count + added};
        end = first;
    }
    m_pendingSpawns.clear();
}

void LegacyLayout::upload() {
    const auto size = static_cast<std::uint32_t>(m_packed.size());
    if (size < m_matrices.size()) {
        m_matrices.reset();
        m_firstShiftedSlot = 0;
    }
    m_matrices.grow(size);
    const std::uint32_t tail = m_firstShiftedSlot.value_or(size);
    for (const Range moved : m_movedSlots)
        if (moved.first < tail)
            m_matrices.set(moved.first, m_packed[moved.first]);
    std::ranges::copy(std::span(m_packed).subspan(tail), m_matrices.write({tail, size - tail}).begin());
    m_movedSlots.clear();
    m_firstShiftedSlot.reset();
}

Range LegacyLayout::segment(InstanceKind kind) const {
    std::uint32_t skinned = 0;
    for (const ModelRange& range : m_publishedRanges)
        skinned += range.kind == InstanceKind::Skinned ? range.run.count : 0;
    return kind == InstanceKind::Skinned ? Range{0, skinned} : Range{skinned, m_matrices.size() - skinned};
}

std::expected<std::uint32_t, StaleHandle> LegacyLayout::slotOf(Handle handle) const {
    if (!m_entities.contains(handle) || !m_entities[handle].isPlaced)
        return std::unexpected(StaleHandle{});
    return m_entities[handle].index;
}

std::optional<Handle> LegacyLayout::ownerOf(std::uint32_t slot) const {
    if (slot < m_order.size() && m_entities.contains(m_order[slot]))
        return m_order[slot];
    return std::nullopt;
}

BufferDescription LegacyLayout::describe() const {
    return describePacked(m_publishedRanges, m_matrices.size());
}

} // namespace wadwright
