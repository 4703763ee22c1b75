#include "core/instance/validator.h"

#include "core/base/text.h"
#include "core/instance/validation/geometry_check.h"
#include "core/instance/validation/heap_check.h"
#include "core/instance/validation/range_check.h"

#include <utility>

namespace wadwright {

void Validator::skip(const FrameRecord& frame) {
    m_state.apply(frame);
    m_checkedPreviousFrame = false;
    m_wasValid = true;
    m_episodes.endAll();
}

Verdict Validator::check(const FrameRecord& frame, std::span<const std::string> modelNames) {
    m_state.apply(frame);
    m_state.listAllocations();
    const ValidationInput drawn{frame, m_state, m_bounds, m_options, modelNames};

    FaultList faults(drawn);
    const std::vector<DrawGroup> groups = groupDraws(drawn.draws());
    checkHeaps(drawn, faults);
    checkRanges(drawn, groups, faults);
    checkGeometry(drawn, faults);
    const std::vector<DrawnFrom> drawnFrom = checkSlots(drawn, groups, m_slotMemory, faults);

    Verdict verdict = std::move(faults.verdict);
    if (m_options.findsEpisodes)
        verdict.episodes = m_episodes.update(drawn, verdict, faults.firstFaults, m_checkedPreviousFrame);
    if (std::exchange(m_wasValid, verdict.faults.empty()))
        for (const Episode& episode : verdict.episodes)
            verdict.explanation += (verdict.explanation.empty() ? "" : "; ") + episode.explanation;
    rememberSlots(drawn, drawnFrom, verdict.notes);
    m_checkedPreviousFrame = true;
    return verdict;
}

void Validator::rememberSlots(const ValidationInput& frame, std::span<const DrawnFrom> drawnFrom,
                              std::vector<Note>& notes) {
    constexpr float jumpFactor = 10;
    const std::span<LiveEntity> entities = m_state.roster().entities();
    for (std::size_t index = 0; index < drawnFrom.size(); ++index) {
        LiveEntity& entity = entities[index];
        const auto [buffer, slot] = drawnFrom[index];
        const bool hadSameBuffer = entity.slot && entity.buffer == buffer;
        entity.slot = slot;
        if (!slot)
            continue;
        entity.buffer = buffer;
        const float scale = frame.buffer(buffer).infos[*slot].scale;
        const float before = std::exchange(entity.drawnScale, scale);
        if (scale == before || !hadSameBuffer || entity.scale || notes.size() >= Verdict::mostListedOfAKind)
            continue;
        if (const float factor = std::abs(scale / before); factor >= jumpFactor || factor <= 1 / jumpFactor)
            notes.push_back({frame.record.number, entity.model, entity.traceId(),
                             formatted("the scale of {} in {} changed suddenly from {:g} to {:g}{}",
                                       frame.nameOf(entity), frame.describe({buffer, *slot, 1}), std::abs(before),
                                       std::abs(scale), scale < 0 && before > 0 ? ", and it is now mirrored" : "")});
    }
}

} // namespace wadwright
