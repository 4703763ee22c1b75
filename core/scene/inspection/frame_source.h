#pragma once

#include "core/inspect/frame.h"
#include "core/scene/drawing/draw_list.h"

namespace wadwright {

[[nodiscard]] BatchTable batchTableOf(const Level& level);

/// Builds the inspector's frames from the buffers that a scene is drawn from. Like a GPU copy, it keeps its own cursor
/// in each buffer's write log. It describes a buffer again only when the buffer's ranges have changed.
class FrameSource {
public:
    /// The frame is valid until the next call.
    const Frame& capture(const Scene& scene, const InspectorState& inspectorState = {},
                         const std::shared_ptr<const DrawList>& drawn = {});

private:
    void captureLevel(const Scene& scene);
    void captureInstances(const Scene& scene);
    void captureDraws(const std::shared_ptr<const DrawList>& drawn);

    Frame m_frame;
    std::shared_ptr<const DrawList> m_drawList;
    bool m_showsRecording = false;
    WriteCursor m_vertexCursor;
    WriteCursor m_indexCursor;
    WriteCursor m_matrixCursor;
    WriteCursor m_jointCursor;
    std::uint64_t m_batchRevision = 0;
    std::uint64_t m_instanceRevision = 0;
};

} // namespace wadwright
