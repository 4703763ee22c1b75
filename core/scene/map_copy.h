#pragma once

#include "core/map/change_set.h"

namespace wadwright {

/// An edit, together with facts that are found by comparing the elements before and after it.
struct CopiedEdit {
    ChangeSet changes;                             ///< Each list is sorted and has no duplicates.
    bool specialsOrTagsChanged = false;            ///< A special or a tag was added, removed or changed.
    bool soundAreasChanged = false;                ///< A sector or a sound-blocking linedef was added or removed.
    std::vector<SectorId> sectorsWithNewFloorFlat; ///< The sectors whose floor flat has changed.
};

/// Copies the elements listed in `changes` from `edited` to `copy`. Texture names are matched by spelling, not by id,
/// because a pressed switch may have added a name to `copy` only.
CopiedEdit copyEdit(const Map& edited, const ChangeSet& changes, Map& copy);

} // namespace wadwright
