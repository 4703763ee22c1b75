#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"

namespace wadwright {

/// Turns each one-sided line into an exit switch, and each two-sided line into a walk-over exit, as one undo step.
Result<> makeExits(Document& document, const std::vector<LinedefId>& lines, Game game,
                   const EditDefaults& defaults = {});

} // namespace wadwright
