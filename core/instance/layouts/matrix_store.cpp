#include "core/instance/layouts/matrix_store.h"

#include "core/instance/layouts/packed_runs.h"

namespace wadwright {

void MatrixStore::add(Handle handle, ModelId model, InstanceKind kind, const glm::mat4& matrix) {
    const auto [entry, isNew] = m_lists.try_emplace(std::uint64_t{model} << 1U | static_cast<std::uint64_t>(kind));
    List& list = entry->second;
    if (isNew) {
        list.model = model;
        list.kind = kind;
        m_order.insert(std::ranges::upper_bound(m_order, kind, {}, &List::kind), &list);
    }
    const auto position = static_cast<std::uint32_t>(list.owners.size());
    m_locations.resize(std::max(m_locations.size(), std::size_t{handle.index} + 1));
    m_locations[handle.index] = {&list, position};
    list.matrices.push_back(matrix);
    list.owners.push_back(handle);
    list.changed.push_back(position);
}

void MatrixStore::set(Handle handle, const glm::mat4& matrix) {
    const auto [list, position] = m_locations[handle.index];
    if (list->matrices[position] == matrix)
        return;
    list->matrices[position] = matrix;
    // If a spawn or a kill has changed this position since the lists were packed, `publish` writes it again.
    if (!m_orderedFrame || position >= list->packedCount)
        list->changed.push_back(position);
    else if (!list->loggedRun.empty())
        list->loggedRun[position] = matrix;
    else
        m_orderedFrame->matrices.write({*list->first + position, 1}).front() = matrix;
}

void MatrixStore::remove(Handle handle) {
    const auto [list, position] = m_locations[handle.index];
    list->matrices[position] = list->matrices.back();
    list->owners[position] = list->owners.back();
    m_locations[list->owners[position].index].position = position;
    list->matrices.pop_back();
    list->owners.pop_back();
    list->changed.push_back(position);
}

void MatrixStore::clear() {
    m_lists.clear();
    m_order.clear();
}

void MatrixStore::order(PublishedMatrices& frame) {
    publish(frame);
    m_orderedFrame = &frame;
}

void MatrixStore::publish(PublishedMatrices& frame) {
    m_orderedFrame = nullptr;
    std::uint32_t total = 0;
    frame.ranges.clear();
    frame.staticCount = 0;
    for (const List* list : m_order) {
        const auto count = static_cast<std::uint32_t>(list->owners.size());
        frame.ranges.push_back({list->model, list->kind, {total, count}});
        frame.staticCount += list->kind == InstanceKind::Static ? count : 0;
        total += count;
    }
    const bool emptied = fitBuffer(frame.matrices, total);
    frame.owners.resize(total);
    frame.slotByIndex.resize(m_locations.size());

    for (std::size_t row = 0; row < m_order.size(); ++row) {
        List& list = *m_order[row];
        const Range run = frame.ranges[row].run;
        list.packedCount = run.count;
        list.loggedRun = {};
        if (emptied || list.first != run.first || list.changed.size() >= run.count) {
            list.first = run.first;
            list.loggedRun = copyOut(list, {0, run.count}, frame);
        } else {
            for (const std::uint32_t position : list.changed)
                if (position < run.count)
                    copyOut(list, {position, 1}, frame);
        }
        list.changed.clear();
    }
}

std::span<glm::mat4> MatrixStore::copyOut(const List& list, Range positions, PublishedMatrices& frame) {
    const std::span<glm::mat4> written = frame.matrices.write(positions.shifted(*list.first));
    std::ranges::copy(std::span(list.matrices).subspan(positions.first, positions.count), written.begin());
    for (std::uint32_t position = positions.first; position < positions.end(); ++position) {
        frame.owners[*list.first + position] = list.owners[position];
        frame.slotByIndex[list.owners[position].index] = *list.first + position;
    }
    return written;
}

} // namespace wadwright
