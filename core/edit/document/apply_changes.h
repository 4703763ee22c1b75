#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"

namespace wadwright {

/// Copies the elements listed in `changes` from `map` into the document, keeping their ids, as one undo step called
/// `name`. Listed elements that `map` does not have are removed.
Result<> applyChanges(Document& document, const Map& map, const ChangeSet& changes, std::string name);

} // namespace wadwright
