#include "core/instance/layouts/concat_layout.h"

#include "core/instance/layouts/packed_runs.h"

namespace wadwright {
namespace {

constexpr std::array bufferOrder{InstanceKind::Skinned, InstanceKind::Static};

} // namespace

Handle ConcatLayout::spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) {
    List& list = listOf(kind);
    const auto [row, isNew] = list.rows.try_emplace(model, static_cast<std::uint32_t>(list.table.size()));
    if (isNew)
        list.table.push_back({model, kind, {}});
    ++list.table[row->second].run.count;
    const Handle handle = m_locations.add({kind, static_cast<std::uint32_t>(list.instances.size())});
    list.instances.push_back({matrix, handle, row->second});
    list.changed = true;
    return handle;
}

std::expected<void, StaleHandle> ConcatLayout::move(Handle handle, const glm::mat4& matrix) {
    if (!m_locations.contains(handle))
        return std::unexpected(StaleHandle{});
    List& list = listOf(m_locations[handle].kind);
    glm::mat4& stored = list.instances[m_locations[handle].instance].matrix;
    list.changed = list.changed || stored != matrix;
    stored = matrix;
    return {};
}

std::expected<void, StaleHandle> ConcatLayout::kill(Handle handle) {
    if (!m_locations.contains(handle))
        return std::unexpected(StaleHandle{});
    List& list = listOf(m_locations[handle].kind);
    const std::uint32_t gap = m_locations[handle].instance;
    --list.table[list.instances[gap].row].run.count;
    list.instances[gap] = list.instances.back();
    m_locations[list.instances[gap].handle].instance = gap;
    list.instances.pop_back();
    list.changed = true;
    m_locations.remove(handle);
    return {};
}

void ConcatLayout::clear() {
    m_locations.clear();
    for (List& list : m_lists) {
        list.instances.clear();
        list.rows.clear();
        list.table.clear();
        list.changed = true;
    }
}

void ConcatLayout::endFrame() {
    if (std::ranges::none_of(m_lists, &List::changed))
        return;
    for (List& list : m_lists)
        if (list.changed)
            rewrite(list);

    fitBuffer(m_matrices, segment(InstanceKind::Static).end());
    m_ranges.clear();
    for (const InstanceKind kind : bufferOrder) {
        const Range part = segment(kind);
        std::ranges::copy(listOf(kind).matrices, m_matrices.write(part).begin());
        for (const ModelRange& row : listOf(kind).table)
            m_ranges.push_back({row.model, kind, row.run.shifted(part.first)});
    }
}

/// Sorts the instances by table row with a counting sort. The table's counts give the offsets, and are then counted up
/// again from zero as the runs are filled.
void ConcatLayout::rewrite(List& list) {
    std::uint32_t length = 0;
    for (ModelRange& row : list.table) {
        const std::uint32_t count = row.run.count;
        row.run = {length, 0};
        length += count;
    }
    list.matrices.resize(length);
    list.owners.resize(length);
    for (const Instance& instance : list.instances) {
        Range& run = list.table[instance.row].run;
        list.matrices[run.end()] = instance.matrix;
        list.owners[run.end()] = instance.handle;
        m_locations[instance.handle].offset = run.end();
        ++run.count;
    }
    list.changed = false;
}

Range ConcatLayout::segment(InstanceKind kind) const {
    const auto lengthOf = [this](InstanceKind part) { return static_cast<std::uint32_t>(listOf(part).owners.size()); };
    return {kind == InstanceKind::Static ? lengthOf(InstanceKind::Skinned) : 0, lengthOf(kind)};
}

std::expected<std::uint32_t, StaleHandle> ConcatLayout::slotOf(Handle handle) const {
    if (!m_locations.contains(handle) || !m_locations[handle].offset)
        return std::unexpected(StaleHandle{});
    return segment(m_locations[handle].kind).first + *m_locations[handle].offset;
}

std::optional<Handle> ConcatLayout::ownerOf(std::uint32_t slot) const {
    for (const InstanceKind kind : bufferOrder)
        if (const Range part = segment(kind); part.contains(slot))
            if (const Handle owner = listOf(kind).owners[slot - part.first]; m_locations.contains(owner))
                return owner;
    return std::nullopt;
}

BufferDescription ConcatLayout::describe() const {
    return describePacked(m_ranges, m_matrices.size());
}

} // namespace wadwright
