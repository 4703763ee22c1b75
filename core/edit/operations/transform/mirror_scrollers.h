#pragma once

#include "core/edit/document/transaction.h"

namespace wadwright {

/// Keeps the direction of scrollers, winds and currents correct when they are mirrored. Some of these specials take
/// their direction from their line. Mirroring reverses each line so that it still faces its sector, which would reverse
/// the special too. To compensate, the special is moved to an unused line of the same sector that has the same length
/// and the opposite direction. If there is none, a two-sided line is flipped instead. `lines` lists the lines that are
/// about to be mirrored, sorted by id.
void mirrorScrollerLines(Transaction& edit, const std::vector<LinedefId>& lines);

} // namespace wadwright
