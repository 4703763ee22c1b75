#pragma once

#include "core/instance/validation/slot_check.h"
#include "core/instance/validation/slot_matcher.h"

namespace wadwright {

/// Checks that each skinned instance is drawn with a bone palette of its own entity.
class PaletteChecker {
public:
    PaletteChecker(const ValidationInput& frame, SlotMatcher& matcher, FaultList& faults)
        : m_frame(frame), m_matcher(matcher), m_faults(faults) {}

    /// The draw's slots must just have been paired with entities, and its joint buffer must have allocations.
    void check(const DrawCall& draw, std::span<const SlotMemory::Slot> slots);

private:
    const ValidationInput& m_frame;
    SlotMatcher& m_matcher;
    FaultList& m_faults;
    std::set<std::pair<std::uint32_t, std::uint32_t>> m_reported; ///< Each pair is an entity and a palette.
};

} // namespace wadwright
