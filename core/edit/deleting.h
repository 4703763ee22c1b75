#pragma once

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/edit/edit_defaults.h"
#include "core/edit/selection.h"

namespace wadwright {

/// What becomes of the areas on both sides of a deleted line.
enum class Breach {
    Join,      ///< They become one, so that every sector stays closed. A room that loses an outer wall is deleted.
    LeaveOpen, ///< Nothing: the sectors are unclosed until the gap is drawn again.
};

/// Deletes the selection, with the sidedefs, lines, vertices and sectors that only it needed.
Result<> deleteSelection(Document& document, const Selection& selection, const EditDefaults& defaults = {},
                         Breach breach = Breach::Join);

/// Takes the selection out and leaves no hole: a vertex goes into its nearest neighbour, a two-sided line joins its
/// sectors, a wall shrinks to a point, and a sector goes into the one that it borders most.
Result<> dissolveSelection(Document& document, const Selection& selection, const EditDefaults& defaults = {});

} // namespace wadwright
