#include "core/instance/validation/slot_models.h"

namespace wadwright {

SlotModels::SlotModels(std::span<const ModelRange> ranges, std::uint32_t count) {
    for (const auto& [model, kind, run] : ranges)
        if (run.first < count)
            m_runs[model].push_back(clipped(run, count));
    std::vector<std::pair<Range, ModelId>> sorted;
    for (auto& [model, runs] : m_runs) {
        runs = mergeRanges(std::move(runs), 0);
        for (const Range run : runs)
            sorted.emplace_back(run, model);
    }
    std::ranges::sort(sorted);

    std::uint32_t overlapEnd = 0;
    for (const auto& [run, model] : sorted) {
        for (overlapEnd = std::max(overlapEnd, run.first); overlapEnd < std::min(run.end(), end()); ++overlapEnd)
            m_slots[overlapEnd].otherModel = model;
        m_slots.resize(std::max(end(), run.first));
        m_slots.resize(std::max(end(), run.end()), {model});
    }
}

bool SlotModels::draws(ModelId model, std::uint32_t slot) const {
    const auto runs = m_runs.find(model);
    if (runs == m_runs.end())
        return false;
    const auto run = std::ranges::upper_bound(runs->second, slot, {}, &Range::end);
    return run != runs->second.end() && run->contains(slot);
}

} // namespace wadwright
