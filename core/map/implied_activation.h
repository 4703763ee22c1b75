#pragma once

// Ways to activate an action special that some formats and ports add to what the line's flags say:
// - With lax monster activation, monsters use slow doors, teleporters and lifts, and their shots count. That is the
//   default in DSDA-Doom, and in GZDoom for the Hexen format, except in Hexen itself.
// - Outside UDMF, GZDoom also activates an impact line when a projectile crosses it.

#include "core/map/conversion_job.h"

namespace wadwright {

/// Gives lines in UDMF's shape the flags for what the source implies.
void spellOutImpliedActivation(Map& map, ConversionJob& job);
/// Lists what the target implies and the lines do not say, and takes out the flags that only say what it implies.
void listImpliedActivation(Map& map, ConversionJob& job);

} // namespace wadwright
