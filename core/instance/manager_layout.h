#pragma once

#include "core/instance/handle_table.h"
#include "core/instance/matrix_store.h"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <variant>

namespace wadwright {

/// A thread of its own owns every matrix. The game sends it commands, which it carries out while the game goes on,
/// and at the end of the frame it publishes buffer, table and slots together. All calls come from one thread.
class ManagerLayout final : public Layout {
public:
    ManagerLayout();
    ~ManagerLayout() override;

    [[nodiscard]] std::string_view name() const override { return "manager"; }

    [[nodiscard]] Handle spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> move(Handle handle, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> kill(Handle handle) override;
    void clear() override;
    /// Waits for the thread. If that ran out of memory, the exception is thrown here.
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
    void carryOut(const Command& command);

    HandleTable<std::monostate> m_handles; ///< The game's, so that no call waits for an answer.
    std::vector<Command> m_outbox;         ///< The game's.
    std::size_t m_sent = 0;                ///< The game's: commands handed over in this frame.
    MatrixStore m_store;                   ///< The thread's.
    PublishedMatrices m_published;         ///< The thread writes it only while the game waits in endFrame().

    std::mutex m_mutex; ///< Guards the four members after the conditions.
    std::condition_variable m_commandSent;
    std::condition_variable m_framePublished;
    std::vector<Command> m_queue;
    bool m_frameReady = false;
    bool m_stopping = false;
    std::exception_ptr m_failure;

    std::thread m_thread; ///< Last, since it uses the others from its start.
};

} // namespace wadwright
