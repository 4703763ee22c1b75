#pragma once

#include "core/instance/handle_table.h"

#include <array>
#include <unordered_map>

namespace wadwright {

/// Two lists, each with an offsets table of its own, which the end of the frame joins into one buffer: enemies, then
/// props. A static offset is counted from the end of the skinned list, so there is nothing to forget to rebase. The
/// price is that a frame with any change copies and uploads every matrix.
class ConcatLayout final : public Layout {
public:
    [[nodiscard]] std::string_view name() const override { return "concat"; }

    [[nodiscard]] Handle spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> move(Handle handle, const glm::mat4& matrix) override;
    std::expected<void, StaleHandle> kill(Handle handle) override;
    void clear() override;
    void endFrame() override;

    [[nodiscard]] const TrackedBuffer<glm::mat4>& matrices() const override { return m_matrices; }
    [[nodiscard]] std::span<const ModelRange> ranges() const override { return m_ranges; }
    [[nodiscard]] Range segment(InstanceKind kind) const override;
    [[nodiscard]] std::expected<std::uint32_t, StaleHandle> slotOf(Handle handle) const override;
    [[nodiscard]] std::optional<Handle> ownerOf(std::uint32_t slot) const override;
    [[nodiscard]] BufferDescription describe() const override;

private:
    struct Place {
        InstanceKind kind = InstanceKind::Static;
        std::uint32_t instance = 0;
        std::optional<std::uint32_t> offset; ///< In its list, once that has been rewritten.
    };
    struct Instance {
        glm::mat4 matrix;
        Handle handle;
        std::uint32_t row = 0;
    };
    struct List {
        std::vector<Instance> instances; ///< In no order.
        std::unordered_map<ModelId, std::uint32_t> rows;
        std::vector<ModelRange> table; ///< Counts are current; offsets are as of the last rewrite.
        bool changed = false;

        std::vector<glm::mat4> matrices; ///< These two are in the table's order, as of the last rewrite.
        std::vector<Handle> owners;
    };

    List& listOf(InstanceKind kind) { return m_lists[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] const List& listOf(InstanceKind kind) const { return m_lists[static_cast<std::size_t>(kind)]; }
    void rewrite(List& list);

    HandleTable<Place> m_places;
    std::array<List, 2> m_lists;
    TrackedBuffer<glm::mat4> m_matrices;
    std::vector<ModelRange> m_ranges;
};

} // namespace wadwright
