#pragma once

// Interprets the parameterised action specials of Hexen-format and UDMF maps.

#include "core/game/action_special.h"
#include "core/map/map.h"

namespace wadwright {

/// Returns what the special does with this linedef's arguments and flags. The trigger is `Passive` if nothing activates
/// it, and `Manual` if the Use key activates a mover with tag 0.
[[nodiscard]] LineSpecial effectOf(const ActionSpecial& action, MapFormat format, const Linedef& line);

/// Returns whether the special acts on its linedef's back sector instead of on tagged sectors.
[[nodiscard]] bool actsOnBackSector(const Map& map, const LineSpecial& special);

} // namespace wadwright
