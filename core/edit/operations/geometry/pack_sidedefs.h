#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"

#include <map>

namespace wadwright {

/// Compresses sidedefs as one undo step: removes each sidedef that is a key of `replacements`, and makes its lines use
/// the replacement instead.
Result<> packSidedefs(Document& document, const std::map<SidedefId, Ref<Sidedef>>& replacements);

} // namespace wadwright
