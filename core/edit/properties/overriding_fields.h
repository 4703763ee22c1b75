#pragma once

// Some UDMF fields override another property; for example, arg0str overrides arg0. When that property is edited, these
// functions remove the overriding field so that the edit takes effect.

#include "core/map/map.h"

namespace wadwright {

/// `key` is the property that was just written, and `before` is the element before the write.
void dropOverridingFields(const Map& map, Linedef& line, const Linedef& before, std::string_view key);
void dropOverridingFields(const Map& map, Sector& sector, const Sector& before, std::string_view key);
void dropOverridingFields(const Map& map, Thing& thing, const Thing& before, std::string_view key);

} // namespace wadwright
