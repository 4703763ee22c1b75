#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"

namespace wadwright {

/// Turns the sectors into one lift, as one undo step. The player calls it from below with Use, and stepping on or off
/// it at the top also lowers it. If no neighbouring floor is lower than the lift's, the lift is first raised to the
/// highest neighbouring floor.
Result<> makeLift(Document& document, const std::vector<SectorId>& sectors, Game game,
                  const EditDefaults& defaults = {});

} // namespace wadwright
