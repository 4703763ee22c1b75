#pragma once

#include "core/project/model_catalog.h"
#include "core/scene/playback/trace_transform.h"

namespace wadwright {

/// The id of the placeholder box, which is drawn for a model that no open pack has.
inline constexpr ModelId placeholderBoxId = ~ModelId{0};

[[nodiscard]] const BakedModel& placeholderBox();

/// A recorded frame, prepared for drawing in place of the scene's own instances. What its main pass draws, from any
/// number of buffers, is gathered into one buffer of "displayed slots".
class FramePlayback {
public:
    /// A corrupt draw can list billions of slots that hold no matrix. This many are enough to show the fault.
    static constexpr std::uint32_t maxUnwritten = 256;

    FramePlayback(const FrameSnapshot& snapshot, const TraceTransform& transform, const ModelCatalog& catalog);

    /// Returns the displayed slot that a recorded slot is drawn from. If several models draw it, `model` is preferred.
    [[nodiscard]] std::optional<std::uint32_t> displayedSlotOf(BufferSlot place, ModelId model = noModel) const;

    TraceTransform traceTransform;
    TrackedBuffer<glm::mat4> matrices; ///< A matrix is all zeros if the recorded one is unusable for drawing.
    std::vector<ModelRange> ranges;    ///< These are displayed slots, in order.
    /// The recorded slot of each displayed slot. It is empty for a draw that is not instanced.
    std::vector<std::optional<BufferSlot>> sources;
    /// Maps each ModelId of the recording to the catalog's model of the same name, or to `placeholderBoxId`.
    std::vector<ModelId> catalogIdOf;

private:
    void addDraw(const FrameSnapshot& snapshot, const DrawCall& draw, std::uint64_t& budget,
                 std::uint32_t& unwrittenBudget);
    void add(const glm::mat4& matrix, std::optional<BufferSlot> source);

    mutable std::vector<std::uint32_t> m_bySource; ///< The displayed slots, sorted by source when that is first needed.
};

} // namespace wadwright
