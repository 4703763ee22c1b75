#pragma once

#include "core/instance/validation/draw_groups.h"
#include "core/instance/validation/fault_list.h"

namespace wadwright {

/// Where the main pass draws an entity from. `slot` is empty if it does not draw the entity.
struct DrawnFrom {
    BufferId buffer = 0;
    std::optional<std::uint32_t> slot;
};

/// Working memory that `checkSlots` keeps from frame to frame, so that a slot that has not changed is cheap to check.
struct SlotMemory {
    struct Slot {
        std::uint32_t entity = ~0U;   ///< The index of the entity that the slot last matched.
        std::uint32_t group = 0;      ///< The last group of draws that read the slot.
        std::uint32_t draw = 0;       ///< The index of the draw in that group.
        std::uint32_t faultFrame = 0; ///< The last frame in which the slot had a fault.
    };

    std::vector<std::vector<Slot>> buffers;
    // These count the groups and frames that have been checked.
    std::uint32_t group = 0;
    std::uint32_t frame = 0;
};

/// Checks the matrix of each drawn slot, and compares the slots with the entities. It adds the faults of slots in slot
/// order, and then the entities that are not drawn. The result is in the order of Roster::entities().
[[nodiscard]] std::vector<DrawnFrom> checkSlots(const ValidationInput& frame, std::span<const DrawGroup> groups,
                                                SlotMemory& memory, FaultList& faults);

} // namespace wadwright
