#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"

namespace wadwright {

/// Turns each sector into a closed door that opens on Use, waits and closes again. Fails if a sector has no
/// neighbouring sector. See `doorPreset` for the values of `lock`.
Result<> makeDoors(Document& document, const std::vector<SectorId>& sectors, int lock = 0,
                   const EditDefaults& defaults = {});

} // namespace wadwright
