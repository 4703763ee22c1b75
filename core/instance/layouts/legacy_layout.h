#pragma once

#include "core/instance/layouts/handle_table.h"

namespace wadwright {

/// A deliberately faulty layout, for teaching and for testing the validator. It is one packed buffer with the enemies
/// before the props. A kill erases a matrix and shifts the rest down, and it has two bugs. First, the static ranges are
/// not rebased, so they can run past the end of the buffer. Second, entities get their new slots only at the end of the
/// frame. Until then, a kill or a move can hit a neighbour's matrix, and a kill can fail to rebase the next run because
/// that run seems to come before it.
class LegacyLayout final : public Layout {
public:
    [[nodiscard]] std::string_view name() const override { return "legacy"; }

    [[nodiscard]] Handle spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> move(Handle handle, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> kill(Handle handle) override;
    void clear() override;
    void endFrame() override;

    [[nodiscard]] const TrackedBuffer<glm::mat4>& matrices() const override { return m_matrices; }
    [[nodiscard]] std::span<const ModelRange> ranges() const override { return m_publishedRanges; }
    [[nodiscard]] Range segment(InstanceKind kind) const override;
    /// Returns the slot that the entity has stored, which may hold another entity's matrix.
    [[nodiscard]] std::expected<std::uint32_t, StaleHandle> slotOf(Handle handle) const override;
    [[nodiscard]] std::optional<Handle> ownerOf(std::uint32_t slot) const override;
    /// Describes where the runs really are, which may differ from the offsets table.
    [[nodiscard]] BufferDescription describe() const override;

private:
    struct Entity {
        ModelId model = 0;
        InstanceKind kind = InstanceKind::Static;
        bool isPlaced = false;
        /// Its slot at the end of the last frame or, until it is placed, its index in `m_pendingSpawns`.
        std::uint32_t index = 0;
    };
    /// Spawns are deferred to the end of the frame, so that a whole wave shifts the buffer only once.
    struct PendingSpawn {
        Handle handle;
        glm::mat4 matrix;
    };

    std::size_t rowOf(ModelId model, InstanceKind kind);
    void placePendingSpawns();
    void upload();

    HandleTable<Entity> m_entities;
    std::vector<PendingSpawn> m_pendingSpawns;
    std::vector<glm::mat4> m_packed;
    std::vector<ModelRange> m_ranges;                ///< The offsets table, in buffer order.
    std::vector<Handle> m_order;                     ///< The entities in buffer order, at the end of the last frame.
    std::vector<Range> m_movedSlots;                 ///< The slots that `move` has written in this frame.
    std::optional<std::uint32_t> m_firstShiftedSlot; ///< The lowest slot that this frame has shifted.

    TrackedBuffer<glm::mat4> m_matrices;
    std::vector<ModelRange> m_publishedRanges;
};

} // namespace wadwright
