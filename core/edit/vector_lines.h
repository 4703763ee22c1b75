#pragma once

#include "core/edit/transaction.h"

namespace wadwright {

/// Some scrollers, winds and currents run the way that their line does. A mirror reverses each line to keep it facing
/// its sector, and would reverse them too. So the special goes to a free line of the sector that is as long and runs
/// the other way, or else a two-sided line is flipped. `lines` are those to be mirrored, in ascending order.
void keepVectorsThroughMirror(Transaction& edit, const std::vector<LinedefId>& lines);

} // namespace wadwright
