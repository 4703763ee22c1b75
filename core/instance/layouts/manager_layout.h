#pragma once

#include "core/instance/layouts/handle_table.h"
#include "core/instance/layouts/matrix_store.h"

#include <condition_variable>
#include <future>
#include <mutex>
#include <variant>

namespace wadwright {

/// A layout in which a worker thread owns all matrices. The game thread sends it commands, which it executes while the
/// game continues. It orders the buffer at `startOrdering`, or else at the end of the frame, and publishes the buffer,
/// the offsets table and the slots together. All calls must come from one thread.
class ManagerLayout final : public Layout {
public:
    ManagerLayout();
    ~ManagerLayout() override;

    [[nodiscard]] std::string_view name() const override { return "manager"; }

    [[nodiscard]] Handle spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> move(Handle handle, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> kill(Handle handle) override;
    void clear() override;
    void startOrdering() override;
    /// Waits for the worker thread. If the worker ran out of memory, its exception is rethrown here.
    void endFrame() override;

    [[nodiscard]] const TrackedBuffer<glm::mat4>& matrices() const override { return m_published.matrices; }
    [[nodiscard]] std::span<const ModelRange> ranges() const override { return m_published.ranges; }
    [[nodiscard]] Range segment(InstanceKind kind) const override;
    [[nodiscard]] std::expected<std::uint32_t, StaleHandle> slotOf(Handle handle) const override;
    [[nodiscard]] std::optional<Handle> ownerOf(std::uint32_t slot) const override;
    [[nodiscard]] BufferDescription describe() const override;

private:
    enum class Operation { Add, Set, Remove, Clear, Order, Publish };
    struct Command {
        Operation operation = Operation::Publish;
        Handle handle;
        ModelId model = 0;
        InstanceKind kind = InstanceKind::Static;
        glm::mat4 matrix{};
    };

    void send(const Command& command);
    void flush();
    void work();
    void execute(const Command& command);

    HandleTable<std::monostate> m_handles; ///< The game thread owns this, so no call waits for a reply.
    std::vector<Command> m_outbox;         ///< The game thread owns this.
    std::size_t m_sentCount = 0;           ///< The number of commands that the game thread has sent in this frame.
    MatrixStore m_store;                   ///< The worker thread owns this.
    /// The worker writes this only from startOrdering() or endFrame() until endFrame() returns.
    PublishedMatrices m_published;

    std::mutex m_mutex; ///< Guards `m_queue`, `m_frameReady`, `m_stopping` and `m_workerEnded`.
    std::condition_variable m_commandSent;
    std::condition_variable m_framePublished;
    std::vector<Command> m_queue;
    bool m_frameReady = false;
    bool m_stopping = false;
    bool m_workerEnded = false;

    /// This is declared last, because the thread uses the other members as soon as it starts.
    std::shared_future<void> m_worker;
};

} // namespace wadwright
