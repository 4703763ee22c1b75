#pragma once

#include "core/instance/layouts/handle_table.h"
#include "core/instance/layouts/matrix_store.h"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <variant>

namespace wadwright {

/// A layout in which a worker thread owns all matrices. The game thread sends it commands, which it executes while the
/// game continues. At the end of the frame, it publishes the buffer, the offsets table and the slots together. All
/// calls must come from one thread.
class ManagerLayout final : public Layout {
public:
    ManagerLayout();
    ~ManagerLayout() override;

    [[nodiscard]] std::string_view name() const override { return "manager"; }

    [[nodiscard]] Handle spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> move(Handle handle, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> kill(Handle handle) override;
    void clear() override;
    /// Waits for the worker thread. If the worker ran out of memory, its exception is rethrown here.
    void endFrame() override;

    [[nodiscard]] const TrackedBuffer<glm::mat4>& matrices() const override { return m_published.matrices; }
    [[nodiscard]] std::span<const ModelRange> ranges() const override { return m_published.ranges; }
    [[nodiscard]] Range segment(InstanceKind kind) const override;
    [[nodiscard]] std::expected<std::uint32_t, StaleHandle> slotOf(Handle handle) const override;
    [[nodiscard]] std::optional<Handle> ownerOf(std::uint32_t slot) const override;
    [[nodiscard]] BufferDescription describe() const override;

private:
    enum class Operation { Add, Set, Remove, Clear, Publish };
    struct Command {
        Operation operation = Operation::Publish;
        Handle handle;
        ModelId model = 0;
        InstanceKind kind = InstanceKind::Static;
        glm::mat4 matrix{};
    };

    void send(const Command& command);
    void work();
    void execute(const Command& command);

    HandleTable<std::monostate> m_handles; ///< The game thread owns this, so no call waits for a reply.
    std::vector<Command> m_outbox;         ///< The game thread owns this.
    std::size_t m_sentCount = 0;           ///< The number of commands that the game thread has sent in this frame.
    MatrixStore m_store;                   ///< The worker thread owns this.
    PublishedMatrices m_published;         ///< The worker writes this only while the game waits in endFrame().

    std::mutex m_mutex; ///< Guards `m_queue`, `m_frameReady`, `m_stopping` and `m_failure`.
    std::condition_variable m_commandSent;
    std::condition_variable m_framePublished;
    std::vector<Command> m_queue;
    bool m_frameReady = false;
    bool m_stopping = false;
    std::exception_ptr m_failure;

    std::thread m_thread; ///< This is declared last, because the thread uses the other members as soon as it starts.
};

} // namespace wadwright
