#include "core/instance/legacy_layout.h"

#include "core/instance/packed_runs.h"

namespace wadwright {

Handle LegacyLayout::spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) {
    const Handle handle = m_entities.add({model, kind, false, static_cast<std::uint32_t>(m_arrivals.size())});
    m_arrivals.push_back({handle, matrix});
    return handle;
}

std::expected<void, StaleHandle> LegacyLayout::move(Handle handle, const glm::mat4& matrix) {
    if (!m_entities.contains(handle))
        return std::unexpected(StaleHandle{});
    const Entity& entity = m_entities[handle];
    if (!entity.placed) {
        m_arrivals[entity.index].matrix = matrix;
    } else if (entity.index < m_packed.size()) {
        m_packed[entity.index] = matrix;
        m_moved.push_back({entity.index, 1});
    }
    return {};
}

std::expected<void, StaleHandle> LegacyLayout::kill(Handle handle) {
    if (!m_entities.contains(handle))
        return std::unexpected(StaleHandle{});
    const Entity entity = m_entities[handle];
    m_entities.remove(handle);
    if (!entity.placed)
        return {};

    // Every kill erases one matrix, if not always the right one, so there are as many as there are placed entities.
    const std::uint32_t slot = std::min(entity.index, static_cast<std::uint32_t>(m_packed.size() - 1));
    m_packed.erase(m_packed.begin() + slot);
    m_shiftFrom = std::min(slot, m_shiftFrom.value_or(slot));
    std::size_t row = rowOf(entity.model, entity.kind);
    --m_ranges[row].run.count;
    for (++row; row < m_ranges.size() && m_ranges[row].kind == InstanceKind::Skinned; ++row)
        m_ranges[row].run.first -= m_ranges[row].run.first > entity.index ? 1 : 0;
    return {};
}

void LegacyLayout::clear() {
    m_entities.clear();
    m_arrivals.clear();
    m_packed.clear();
    m_ranges.clear();
    m_shiftFrom = 0;
}

void LegacyLayout::endFrame() {
    if (m_shiftFrom || !m_arrivals.empty()) {
        std::erase_if(m_order, [this](Handle handle) { return !m_entities.contains(handle); });
        placeArrivals();
        for (std::uint32_t slot = 0; slot < m_order.size(); ++slot) {
            m_entities[m_order[slot]].placed = true;
            m_entities[m_order[slot]].index = slot;
        }
        m_publishedRanges = m_ranges;
    }
    upload();
}

/// Adds the row if there is none, behind the others of its kind.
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

void LegacyLayout::placeArrivals() {
    std::erase_if(m_arrivals, [this](const Arrival& arrival) { return !m_entities.contains(arrival.handle); });
    // A new row renumbers those behind it, so all must be there before any is looked up.
    for (const Arrival& arrival : m_arrivals)
        rowOf(m_entities[arrival.handle].model, m_entities[arrival.handle].kind);
    std::vector<std::vector<const Arrival*>> byRow(m_ranges.size());
    for (const Arrival& arrival : m_arrivals)
        byRow[rowOf(m_entities[arrival.handle].model, m_entities[arrival.handle].kind)].push_back(&arrival);

    // From the top down, each run moves up by the arrivals of the runs before it, and takes its own behind it.
    auto end = static_cast<std::uint32_t>(m_packed.size());
    auto shift = static_cast<std::uint32_t>(m_arrivals.size());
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
        for (std::uint32_t slot = end + shift; const Arrival* arrival : byRow[row]) {
            m_packed[slot] = arrival->matrix;
            m_order[slot++] = arrival->handle;
        }
        m_shiftFrom = std::min(end, m_shiftFrom.value_or(end));
        run = {run.first + shift, run.count + added};
        end = first;
    }
    m_arrivals.clear();
}

void LegacyLayout::upload() {
    const auto size = static_cast<std::uint32_t>(m_packed.size());
    if (size < m_matrices.size()) {
        m_matrices.reset();
        m_shiftFrom = 0;
    }
    m_matrices.grow(size);
    const std::uint32_t tail = m_shiftFrom.value_or(size);
    for (const Range moved : m_moved)
        if (moved.first < tail)
            m_matrices.set(moved.first, m_packed[moved.first]);
    std::ranges::copy(std::span(m_packed).subspan(tail), m_matrices.write({tail, size - tail}).begin());
    m_moved.clear();
    m_shiftFrom.reset();
}

Range LegacyLayout::segment(InstanceKind kind) const {
    std::uint32_t skinned = 0;
    for (const ModelRange& range : m_publishedRanges)
        skinned += range.kind == InstanceKind::Skinned ? range.run.count : 0;
    return kind == InstanceKind::Skinned ? Range{0, skinned} : Range{skinned, m_matrices.size() - skinned};
}

std::expected<std::uint32_t, StaleHandle> LegacyLayout::slotOf(Handle handle) const {
    if (!m_entities.contains(handle) || !m_entities[handle].placed)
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
