#include "core/instance/fault.h"

#include "core/base/text.h"

#include <algorithm>

namespace wadwright {

std::string kindNames(FaultKinds kinds) {
    std::string names;
    for (std::size_t kind = 0; kind < faultNames.size(); ++kind)
        if (kinds[kind])
            names += formatted("{}{}", names.empty() ? "" : ", ", faultNames[kind]);
    return names;
}

bool areAlike(const Episode& a, const Episode& b) {
    return a.kinds == b.kinds && a.buffer == b.buffer &&
           (a.models == b.models || std::ranges::find_first_of(a.models, b.models) != a.models.end());
}

CheckedCounts& CheckedCounts::operator+=(const CheckedCounts& other) {
    draws += other.draws;
    slots += other.slots;
    entities += other.entities;
    heapOperations += other.heapOperations;
    geometryRanges += other.geometryRanges;
    comparedSlots += other.comparedSlots;
    skippedDraws += other.skippedDraws;
    return *this;
}

std::vector<std::string> warningsOf(std::uint64_t invalidEvents, std::uint64_t invalidHeapOperations,
                                    const CheckedCounts& checked) {
    std::vector<std::string> warnings;
    if (invalidEvents > 0)
        warnings.push_back(
            formatted("events that move or kill an id that is not alive, or spawn one that is: {}", invalidEvents));
    if (invalidHeapOperations > 0)
        warnings.push_back(
            formatted("heap operations that free or move an id that is not allocated, or allocate one that is: {}",
                      invalidHeapOperations));
    if (checked.skippedDraws > 0)
        warnings.push_back(
            formatted("draws whose slots were not checked, because their frame draws each slot more than 32 times: {}",
                      checked.skippedDraws));
    return warnings;
}

} // namespace wadwright
