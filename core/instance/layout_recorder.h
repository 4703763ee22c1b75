#pragma once

#include "core/instance/frame_record.h"

namespace wadwright {

/// Records a layout's buffer by reading its write log, as a GPU copy does. A write that was not logged is therefore
/// missed here too.
class LayoutRecorder {
public:
    /// Fills in the frame's count, the runs that changed, and the offsets table if it changed. Call it after
    /// endFrame().
    void record(const Layout& layout, FrameRecord& frame);

private:
    WriteCursor m_cursor;
    std::vector<glm::mat4> m_matrices; ///< Unwritten slots hold zeros, as a layout's slack does.
    std::optional<std::vector<ModelRange>> m_ranges;
};

} // namespace wadwright
