#pragma once

#include "core/instance/handle_table.h"

namespace wadwright {

/// The faulty layout, for teaching and for testing the validator: one packed buffer, enemies before props.
/// A kill erases a matrix and shifts the rest, and two things do not follow. The static ranges are not rebased, so they
/// can pass the end of the buffer. And entities learn their new slots only at the end of the frame, so until then a
/// kill or a move can hit a neighbour's matrix, and a kill can take the next run for one that lies before it.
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
    /// The slot that the entity takes for its own, whatever that holds.
    [[nodiscard]] std::expected<std::uint32_t, StaleHandle> slotOf(Handle handle) const override;
    [[nodiscard]] std::optional<Handle> ownerOf(std::uint32_t slot) const override;
    /// Where the runs are, which need not be where the table says.
    [[nodiscard]] BufferDescription describe() const override;

private:
    struct Entity {
        ModelId model = 0;
        InstanceKind kind = InstanceKind::Static;
        bool placed = false;
        std::uint32_t index = 0; ///< Its slot as of the last frame's end or, until it is placed, in `m_arrivals`.
    };
    /// Spawns wait for the end of the frame, so that a wave shifts the buffer once.
    struct Arrival {
        Handle handle;
        glm::mat4 matrix;
    };

    std::size_t rowOf(ModelId model, InstanceKind kind);
    void placeArrivals();
    void upload();

    HandleTable<Entity> m_entities;
    std::vector<Arrival> m_arrivals;
    std::vector<glm::mat4> m_packed;
    std::vector<ModelRange> m_ranges;         ///< In buffer order.
    std::vector<Handle> m_order;              ///< The entities in buffer order, as of the last frame's end.
    std::vector<Range> m_moved;               ///< In this frame.
    std::optional<std::uint32_t> m_shiftFrom; ///< The lowest slot that this frame has shifted.

    TrackedBuffer<glm::mat4> m_matrices;
    std::vector<ModelRange> m_publishedRanges;
};

} // namespace wadwright
