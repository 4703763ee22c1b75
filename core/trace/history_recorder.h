#pragma once

#include "core/instance/layout_recorder.h"
#include "core/trace/history.h"

namespace wadwright {

/// Puts the frames of one of our layouts into a history.
class HistoryRecorder {
public:
    /// After endFrame(). What the frame uploads is counted as a GPU copy would count it.
    void record(History& history, const Layout& layout, FrameRecord frame, std::span<const std::string> modelNames,
                double milliseconds);

private:
    LayoutRecorder m_recorder;
    WriteCursor m_uploaded;
};

} // namespace wadwright
