#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"
#include "core/edit/selection/selection.h"

namespace wadwright {

/// Deletes the selection, along with any sidedefs, lines, vertices and sectors that are then unused. The areas on the
/// two sides of a deleted line are merged, so that every sector stays closed. A room that loses an outer wall is
/// deleted.
Result<> deleteSelection(Document& document, const Selection& selection, const EditDefaults& defaults = {});

/// Removes the selection without leaving a hole. A vertex merges into its nearest neighbour, a two-sided line merges
/// its two sectors, a one-sided line collapses to a point, and a sector merges into the neighbour with which it shares
/// the longest border.
Result<> dissolveSelection(Document& document, const Selection& selection, const EditDefaults& defaults = {});

} // namespace wadwright
