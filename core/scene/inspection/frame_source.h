#pragma once

#include "core/inspect/frame.h"
#include "core/scene/drawing/draw_list.h"

namespace wadwright {

[[nodiscard]] BatchTable batchTableOf(const Level& level);
/// Returns the names, indexed by ModelId.
[[nodiscard]] std::vector<std::string> modelNamesOf(const ModelCatalog& models);

/// Builds the inspector's frames from the buffers that a scene is drawn from, or from the recorded frame that is
/// displayed in their place. Like a GPU copy, it keeps its own cursor in each buffer's write log. It describes a buffer
/// again only when the buffer's ranges have changed.
class FrameSource {
public:
    /// The frame is valid until the next call.
    const Frame& capture(const Scene& scene, const InspectorState& inspectorState = {},
                         const std::shared_ptr<const DrawList>& drawn = {});

private:
    /// Takes a buffer's writes since the last call. Returns true if the buffer has been replaced or rebuilt since then.
    bool takeWrites(BufferId id, const std::function<BufferView()>& view);
    void captureBatches(const Scene& scene);
    void captureLevel(const Scene& scene);
    void captureInstances(const Scene& scene);
    void captureDraws(const Scene& scene, const std::shared_ptr<const DrawList>& drawn);

    Frame m_frame;
    std::shared_ptr<const DrawList> m_drawList;
    std::array<WriteCursor, sceneBuffer::count> m_cursors;
    std::pair<std::uint64_t, std::uint64_t> m_batchState; ///< The vertex log's history and the batcher's revision.
    std::uint64_t m_levelRevision = 0;
    std::uint64_t m_instanceRevision = 0;
};

} // namespace wadwright
