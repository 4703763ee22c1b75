#pragma once

#include "core/instance/validation/slot_check.h"
#include "core/instance/validation/slot_matcher.h"

namespace wadwright {

/// What the main pass draws.
struct DrawnEntities {
    std::vector<DrawnFrom> from; ///< This is in the order of Roster::entities().
    /// The slots that matched an entity which another buffer or mesh draws too. They may be meant for another entity in
    /// the same place.
    std::vector<DrawnSlot> surplusSlots;
    std::map<ModelId, std::uint64_t> unknownSlots; ///< How many instances of each model have unknown matrices.
};

/// Adds a `not-drawn` fault for each entity that the main pass should draw but does not.
void checkMissingEntities(const ValidationInput& frame, SlotMatcher& matcher, DrawnEntities& drawn, FaultList& faults);

} // namespace wadwright
