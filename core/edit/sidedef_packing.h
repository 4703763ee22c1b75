#pragma once

#include "core/base/error.h"
#include "core/edit/document.h"

#include <map>

namespace wadwright {

/// Removes each listed sidedef and gives its lines the other one, in one step.
Result<> packSidedefs(Document& document, const std::map<SidedefId, Ref<Sidedef>>& replacements);

} // namespace wadwright
