#pragma once

#include "core/instance/layout_recorder.h"
#include "core/trace/history/history.h"

namespace wadwright {

/// Records the frames of one of the built-in layouts into a history.
class HistoryRecorder {
public:
    /// Call this after endFrame(). The frame's upload size is what a GPU copy of the buffer would upload.
    void record(History& history, const Layout& layout, FrameRecord frame, std::span<const std::string> modelNames,
                double milliseconds);

private:
    LayoutRecorder m_recorder;
    WriteCursor m_uploaded;
};

} // namespace wadwright
