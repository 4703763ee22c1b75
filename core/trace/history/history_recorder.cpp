#include "core/trace/history/history_recorder.h"

#include <algorithm>

namespace wadwright {

void HistoryRecorder::record(History& history, const Layout& layout, FrameRecord frame,
                             std::span<const std::string> modelNames, double milliseconds) {
    const FrameCost cost{milliseconds, layout.matrices().view().bytesToCatchUp(m_uploaded)};
    m_recorder.record(layout, frame);
    const bool structureChanged = frame.ranges || std::ranges::any_of(frame.events, [](const GameEvent& event) {
                                      return event.op != EventKind::Move;
                                  });
    history.append({std::move(frame), structureChanged ? std::optional(LayoutStructure::of(layout)) : std::nullopt},
                   modelNames, cost);
}

} // namespace wadwright
