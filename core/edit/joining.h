#pragma once

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/edit/edit_defaults.h"

namespace wadwright {

/// Makes all the sectors parts of the first.
Result<> joinSectors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults = {});
/// Joins them, and deletes the lines between them, but for those with a special.
Result<> mergeSectors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults = {});

} // namespace wadwright
