#pragma once

#include "core/edit/stitching/linked_splits.h"

namespace wadwright {

/// Gives the pieces of linked lines free ids, so that each piece leads to its counterpart. All of the group's lines
/// must have been split at matching points.
[[nodiscard]] Result<> linkPieces(Transaction& edit, LinkedLines& group, const LinkedSplits::Swapper& swap);

} // namespace wadwright
