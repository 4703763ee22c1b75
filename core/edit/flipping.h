#pragma once

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/edit/selection.h"

namespace wadwright {

/// Turns the selected lines, and those of the selected sectors, so that their fronts face the other way. One-sided
/// lines are left alone, since the game needs a front; a selection of only such lines is refused.
Result<> flipLines(Document& document, const Selection& selection);

} // namespace wadwright
