#include "core/instance/layouts/manager_layout.h"

#include "core/instance/layouts/packed_runs.h"

#include <utility>

namespace wadwright {
namespace {

/// Waking the worker thread costs as much as hundreds of commands. The first command of a frame is therefore sent
/// immediately, and the following batches double in size up to this limit.
constexpr std::size_t maxBatchSize = 512;

} // namespace

ManagerLayout::ManagerLayout() : m_worker(std::async(std::launch::async, [this] { work(); })) {}

ManagerLayout::~ManagerLayout() {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_commandSent.notify_one();
    m_worker.wait();
}

Handle ManagerLayout::spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) {
    const Handle handle = m_handles.add({});
    send({Operation::Add, handle, model, kind, matrix});
    return handle;
}

std::expected<void, StaleHandle> ManagerLayout::move(Handle handle, const glm::mat4& matrix) {
    if (!m_handles.contains(handle))
        return std::unexpected(StaleHandle{});
    send({.operation = Operation::Set, .handle = handle, .matrix = matrix});
    return {};
}

std::expected<void, StaleHandle> ManagerLayout::kill(Handle handle) {
    if (!m_handles.contains(handle))
        return std::unexpected(StaleHandle{});
    m_handles.remove(handle);
    send({Operation::Remove, handle});
    return {};
}

void ManagerLayout::clear() {
    m_handles.clear();
    send({Operation::Clear});
}

void ManagerLayout::startOrdering() {
    m_outbox.push_back({Operation::Order});
    // If nothing has changed yet, the worker stays asleep until something does.
    if (m_sentCount > 0)
        flush();
}

void ManagerLayout::endFrame() {
    if (m_sentCount == 0) {
        m_outbox.clear();
        return;
    }
    m_outbox.push_back({Operation::Publish});
    flush();
    m_sentCount = 0;
    std::unique_lock lock(m_mutex);
    m_framePublished.wait(lock, [this] { return std::exchange(m_frameReady, false) || m_workerEnded; });
    if (m_workerEnded)
        m_worker.get();
}

void ManagerLayout::send(const Command& command) {
    m_outbox.push_back(command);
    if (m_outbox.size() >= std::min(m_sentCount, maxBatchSize))
        flush();
}

void ManagerLayout::flush() {
    {
        const std::scoped_lock lock(m_mutex);
        m_queue.insert(m_queue.end(), m_outbox.begin(), m_outbox.end());
    }
    m_commandSent.notify_one();
    m_sentCount += m_outbox.size();
    m_outbox.clear();
}

void ManagerLayout::work() {
    // This also wakes the game if an exception ends the thread. `m_worker` then holds that exception.
    struct EndNotice {
        ManagerLayout& layout;
        ~EndNotice() {
            const std::scoped_lock lock(layout.m_mutex);
            layout.m_workerEnded = true;
            layout.m_framePublished.notify_one();
        }
    };
    const EndNotice notice{*this};
    for (std::vector<Command> batch;; batch.clear()) {
        {
            std::unique_lock lock(m_mutex);
            m_commandSent.wait(lock, [this] { return m_stopping || !m_queue.empty(); });
            if (m_stopping)
                return;
            batch.swap(m_queue);
        }
        for (const Command& command : batch)
            execute(command);
    }
}

void ManagerLayout::execute(const Command& command) {
    switch (command.operation) {
    case Operation::Add: m_store.add(command.handle, command.model, command.kind, command.matrix); break;
    case Operation::Set: m_store.set(command.handle, command.matrix); break;
    case Operation::Remove: m_store.remove(command.handle); break;
    case Operation::Clear: m_store.clear(); break;
    case Operation::Order: m_store.order(m_published); break;
    case Operation::Publish:
        m_store.publish(m_published);
        {
            const std::scoped_lock lock(m_mutex);
            m_frameReady = true;
        }
        m_framePublished.notify_one();
        break;
    }
}

Range ManagerLayout::segment(InstanceKind kind) const {
    const std::uint32_t statics = m_published.staticCount;
    const auto total = static_cast<std::uint32_t>(m_published.owners.size());
    return kind == InstanceKind::Static ? Range{0, statics} : Range{statics, total - statics};
}

std::expected<std::uint32_t, StaleHandle> ManagerLayout::slotOf(Handle handle) const {
    if (handle.index < m_published.slotByIndex.size() && ownerOf(m_published.slotByIndex[handle.index]) == handle)
        return m_published.slotByIndex[handle.index];
    return std::unexpected(StaleHandle{});
}

std::optional<Handle> ManagerLayout::ownerOf(std::uint32_t slot) const {
    if (slot < m_published.owners.size() && m_handles.contains(m_published.owners[slot]))
        return m_published.owners[slot];
    return std::nullopt;
}

BufferDescription ManagerLayout::describe() const {
    return describePacked(m_published.ranges, m_published.matrices.size());
}

} // namespace wadwright
