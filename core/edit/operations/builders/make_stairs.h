#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"

namespace wadwright {

/// Builds stairs from the lowest neighbouring floor up to the highest, and returns the steps from bottom to top. If
/// several sectors are given, each becomes one step. A single sector is split into steps that are at most 16 units
/// high, or up to 24 if the sector is too short for that. The steps are parallel to the lower entrance, or fan out
/// around a corner. Ceilings are raised where a step would leave too little headroom.
Result<std::vector<SectorId>> makeStairs(Document& document, const std::vector<SectorId>& sectors,
                                         const EditDefaults& defaults = {});

} // namespace wadwright
