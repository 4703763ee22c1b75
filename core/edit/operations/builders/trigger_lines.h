#pragma once

// Prepares the border lines of a lift or a teleporter for their specials.

#include "core/edit/document/transaction.h"

namespace wadwright {

/// Flips the line if necessary so that its front faces outward, because switches and teleporters work only from the
/// front. Returns the side that now faces inward.
LineSide faceOutward(Transaction& edit, LineSide inside);

/// Fails if a border line already has a special that is not in `allowed`, so that the special is not overwritten.
[[nodiscard]] Result<> checkNoOtherSpecials(const Map& map, const std::vector<LineSide>& borders,
                                            std::initializer_list<int> allowed);

} // namespace wadwright
