#pragma once

// UDMF fields that engines read in place of another. After that other one is edited, they must not defeat the edit.

#include "core/map/map.h"

namespace wadwright {

/// `key` names the property that was just written, and `before` is the element as it was.
void dropOverridingFields(Linedef& line, const Linedef& before, std::string_view key);
void dropOverridingFields(Thing& thing, const Thing& before, std::string_view key);

} // namespace wadwright
