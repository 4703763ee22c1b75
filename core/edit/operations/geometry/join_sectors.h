#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"

namespace wadwright {

/// Joins the sectors into the first one, and keeps the lines between them.
Result<> joinSectors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults = {});
/// Joins the sectors and deletes the lines between them, except for lines that have a special.
Result<> mergeSectors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults = {});

} // namespace wadwright
