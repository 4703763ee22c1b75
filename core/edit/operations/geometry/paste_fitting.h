#pragma once

#include "core/edit/document/edit_defaults.h"
#include "core/game/target_engine.h"
#include "core/map/convert/losses.h"

namespace wadwright {

/// Replaces or removes whatever in the clipboard map would make the target engine reject the paste, and reports it.
/// Values that `destination` already has are kept. Both maps must be in the target's format.
[[nodiscard]] Map fitToTarget(Map clipboard, const Map& destination, const TargetEngine& target,
                              const EditDefaults& defaults, Losses& losses);

} // namespace wadwright
