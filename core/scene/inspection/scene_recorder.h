#pragma once

#include "core/inspect/element_fields.h"
#include "core/scene/scene.h"
#include "core/trace/history/history_recorder.h"

namespace wadwright {

/// Records a scene's buffers for a history, as another engine's recorder would: each surface and each model's poses are
/// an allocation. The level's draws depend on the camera, so they are not recorded.
class SceneRecorder {
public:
    /// Adds what has changed in the scene's buffers since the last call to a frame that has its events.
    [[nodiscard]] StoredFrame record(const Scene& scene, FrameRecord frame, LabelPool& labels);
    /// Returns whether the level's buffers have changed since the last call of `record`.
    [[nodiscard]] bool hasLevelChanged(const Scene& scene) const;
    /// Returns whether the level's buffers have been built anew since then.
    [[nodiscard]] bool wasLevelRebuilt(const Scene& scene) const;

private:
    struct Buffer {
        BufferId id = 0;
        WriteCursor cursor;
        WriteSources sources;
        std::optional<std::uint32_t> count;
        std::vector<Span> allocations; ///< The live spans. Each one's `item` is its allocation's id.

        void recordWrites(const BufferView& view, FrameRecord& frame, LabelPool& labels);
        void recordAllocations(const BufferDescription& description, StoredFrame& frame,
                               const std::function<Label(const Span&)>& labelOf);
    };

    HistoryRecorder m_instances;
    Buffer m_vertices{sceneBuffer::vertices};
    Buffer m_indices{sceneBuffer::indices};
    Buffer m_joints{sceneBuffer::joints};
    std::uint64_t m_layoutRevision = 0;
};

} // namespace wadwright
