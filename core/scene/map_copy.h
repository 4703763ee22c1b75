#pragma once

#include "core/map/change_set.h"

namespace wadwright {

/// An edit, with what only a comparison of before and after can tell.
struct CopiedEdit {
    ChangeSet changes;                   ///< Each list is sorted, and has no id twice.
    bool retagged = false;               ///< A special or a tag came, went or changed.
    bool regrouped = false;              ///< A sector, or a line that blocks sound, came or went.
    std::vector<SectorId> withNewFloors; ///< Those whose floor has another flat.
};

/// Gives the listed elements of `copy` their state in `edited`. Names go by their spelling, since a pressed switch
/// may have added one to the copy alone.
CopiedEdit copyEdit(const Map& edited, const ChangeSet& changes, Map& copy);

} // namespace wadwright
