#pragma once

#include "core/instance/layouts/handle_table.h"

#include <array>
#include <unordered_map>

namespace wadwright {

/// Keeps two lists, each with its own offsets table, and concatenates them into one buffer at the end of the frame:
/// enemies first, then props. Static offsets are relative to the end of the skinned list, so they never need rebasing.
/// The drawback is that any change makes the frame copy and upload every matrix.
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
    struct Location {
        InstanceKind kind = InstanceKind::Static;
        std::uint32_t instance = 0;
        std::optional<std::uint32_t> offset; ///< The offset in its list. It is set when the list is rewritten.
    };
    struct Instance {
        glm::mat4 matrix;
        Handle handle;
        std::uint32_t row = 0;
    };
    struct List {
        std::vector<Instance> instances; ///< These are unsorted.
        std::unordered_map<ModelId, std::uint32_t> rows;
        std::vector<ModelRange> table; ///< The counts are current, but the offsets date from the last rewrite.
        bool changed = false;

        std::vector<glm::mat4> matrices; ///< These are in table order, as of the last rewrite.
        std::vector<Handle> owners;      ///< The handle of each entry of `matrices`.
    };

    List& listOf(InstanceKind kind) { return m_lists[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] const List& listOf(InstanceKind kind) const { return m_lists[static_cast<std::size_t>(kind)]; }
    void rewrite(List& list);

    HandleTable<Location> m_locations;
    std::array<List, 2> m_lists;
    TrackedBuffer<glm::mat4> m_matrices;
    std::vector<ModelRange> m_ranges;
};

} // namespace wadwright
