#pragma once

#include "core/base/box.h"
#include "core/instance/roster.h"

#include <string>

namespace wadwright {

/// The matrix buffer and the offsets table after all frames so far have been applied.
struct DrawnBuffer {
    std::uint32_t count = 0; ///< The buffer's size, in slots.
    /// The list ends at the last written slot, which may be before `count`.
    std::vector<glm::mat4> matrices;
    std::vector<bool> written;      ///< Whether each slot of `matrices` has ever been written.
    std::vector<ModelRange> ranges; ///< The offsets table.

    void apply(const FrameRecord& frame);
    [[nodiscard]] bool isWritten(std::uint32_t slot) const { return slot < written.size() && written[slot]; }
    /// The slot must have been written.
    [[nodiscard]] glm::vec3 translationAt(std::uint32_t slot) const { return matrices[slot][3]; }
};

/// Everything that is needed to validate a frame.
struct DrawnFrame {
    std::int64_t number = 0;
    const DrawnBuffer& buffer;
    const Roster* roster = nullptr; ///< The live entities. This is null before the first event.
    std::optional<Box3> bounds;
    std::span<const std::string> modelNames;

    [[nodiscard]] std::string nameOf(ModelId model) const;
    /// Returns the model name and the id, such as "imp 17".
    [[nodiscard]] std::string nameOf(const LiveEntity& entity) const;
};

/// Returns the model's name, or a text such as "model 7" if it has none.
[[nodiscard]] std::string modelName(std::span<const std::string> names, ModelId model);

} // namespace wadwright
