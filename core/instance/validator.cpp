#include "core/instance/validator.h"

#include "core/instance/validation/fault_explanation.h"
#include "core/instance/validation/frame_check.h"

namespace wadwright {

void Validator::skip(const FrameRecord& frame) {
    m_buffer.apply(frame);
    m_roster.apply(frame.events);
    m_hadEvent = m_hadEvent || !frame.events.empty();
    m_wasValid = false;
}

Verdict Validator::check(const FrameRecord& frame, std::span<const std::string> modelNames) {
    const std::vector<ModelRange> rangesBefore = m_buffer.ranges;
    const bool wasValid = m_wasValid;
    skip(frame);

    const DrawnFrame drawn{frame.number, m_buffer, m_hadEvent ? &m_roster : nullptr, m_bounds, modelNames};
    FrameCheck checked = checkFrame(drawn);
    if (wasValid && !checked.result.faults.empty())
        checked.result.explanation = explainFrame(drawn, rangesBefore, checked.result.faults);
    m_wasValid = checked.result.faults.empty();
    for (std::size_t index = 0; index < checked.drawnFrom.size(); ++index)
        m_roster.entities()[index].slot = checked.drawnFrom[index];
    return std::move(checked.result);
}

} // namespace wadwright
