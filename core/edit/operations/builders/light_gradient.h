#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"

namespace wadwright {

/// Interpolates the light level evenly from the first sector to the last.
Result<> makeLightGradient(Document& document, const std::vector<SectorId>& sectors);

} // namespace wadwright
