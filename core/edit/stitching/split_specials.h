#pragma once

// Keeps the effect of a linedef's special when the line is split. Most specials work the same on both halves. So do
// winds, currents and flat scrollers that follow their line, because the two halves' vectors add up to the original.

#include "core/edit/document/edit_defaults.h"
#include "core/edit/document/transaction.h"

namespace wadwright {

/// If the special needs the whole line, as friction needs its length, moves the special to a line that stays whole.
/// That is a free line of the same length in the same sector, or else a line of a new control sector beside the map.
void moveSpecialThatNeedsWholeLine(Transaction& edit, LinedefId line, const EditDefaults& defaults);

/// Removes a special that the second half of a split line must not repeat, because the map would then have the effect
/// twice.
void removeUnrepeatableSpecial(const Map& map, Linedef& line);

} // namespace wadwright
