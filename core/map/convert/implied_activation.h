#pragma once

// Some formats and ports activate an action special in more ways than the line's flags say:
// - With lax monster activation, monsters use slow doors, teleporters and lifts, and their shots count. That is the
//   default in DSDA-Doom, and in GZDoom for the Hexen format, except in Hexen itself.
// - Outside UDMF, GZDoom also activates an impact line when a projectile crosses it.

#include "core/map/convert/conversion_job.h"

namespace wadwright {

/// Adds explicit flags for the activation that the source engine implies. The map must be in the UDMF representation.
void addImpliedActivation(Map& map, ConversionJob& job);
/// Reports activation that the target implies but the lines did not have, and removes the flags that the target makes
/// redundant.
void reportImpliedActivation(Map& map, ConversionJob& job);

} // namespace wadwright
