#pragma once

#include "core/instance/frame_record.h"

namespace wadwright {

/// Follows a layout as a GPU copy does, through its write log, so that a write that was not logged is missed here too.
class LayoutRecorder {
public:
    /// After endFrame(): fills in the count, the runs that changed and, if it changed, the table.
    void record(const Layout& layout, FrameRecord& frame);

private:
    WriteCursor m_cursor;
    std::vector<glm::mat4> m_matrices; ///< Zeros where nothing was written, as in a layout's slack.
    std::optional<std::vector<ModelRange>> m_ranges;
};

} // namespace wadwright
