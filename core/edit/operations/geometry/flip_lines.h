#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/selection/selection.h"

namespace wadwright {

/// Flips the selected lines and the lines of the selected sectors, so that their front sides face the other way.
/// One-sided lines are skipped, because the engine requires a front sidedef. Fails if all the lines are one-sided.
Result<> flipLines(Document& document, const Selection& selection);

} // namespace wadwright
