#pragma once

#include "core/instance/layout_recorder.h"
#include "core/trace/history/history.h"

namespace wadwright {

/// Remembers which line of code last wrote each element of a buffer, by reading its write log.
class WriteSources {
public:
    void update(const BufferView& buffer, LabelPool& labels);
    /// Divides a range into parts that each have one source, and visits them in order.
    void forEachPart(Range range, const std::function<void(Range, Label)>& visit) const;

private:
    WriteCursor m_cursor;
    std::vector<std::pair<std::source_location, Label>> m_sources{{}};
    std::vector<std::uint8_t> m_sourceIndices; ///< This has an index into `m_sources` for each element.
};

/// Records the frames of one of the built-in layouts for a history.
class HistoryRecorder {
public:
    /// Adds the layout's buffer to a frame that has its events. Call this after endFrame(). The frame's uploads are
    /// what a GPU copy of the buffer makes.
    [[nodiscard]] StoredFrame record(const Layout& layout, FrameRecord frame, LabelPool& labels);

private:
    LayoutRecorder m_recorder;
    WriteCursor m_uploaded;
    WriteSources m_sources;
};

} // namespace wadwright
