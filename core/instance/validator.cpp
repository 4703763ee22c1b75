#include "core/instance/validator.h"

#include "core/instance/explanation.h"
#include "core/instance/frame_check.h"

namespace wadwright {

void Validator::skip(const FrameRecord& frame) {
    m_buffer.apply(frame);
    m_roster.apply(frame.events);
    m_hadEvent = m_hadEvent || !frame.events.empty();
    m_wasSound = false;
}

Verdict Validator::check(const FrameRecord& frame, std::span<const std::string> modelNames) {
    const std::vector<ModelRange> rangesBefore = m_buffer.ranges;
    const bool wasSound = m_wasSound;
    skip(frame);

    const DrawnFrame drawn{frame.number, m_buffer, m_hadEvent ? &m_roster : nullptr, m_bounds, modelNames};
    FrameCheck checked = checkFrame(drawn);
    if (wasSound && !checked.verdict.faults.empty())
        checked.verdict.explanation = explainFrame(drawn, rangesBefore, checked.verdict.faults);
    m_wasSound = checked.verdict.faults.empty();
    for (std::size_t index = 0; index < checked.drawnFrom.size(); ++index)
        m_roster.entities()[index].slot = checked.drawnFrom[index];
    return std::move(checked.verdict);
}

} // namespace wadwright
