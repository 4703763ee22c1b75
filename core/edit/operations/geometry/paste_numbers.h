#pragma once

// Gives pasted elements new numbers where sharing one with the originals would break both. These functions change the
// clipboard map, which must be in the destination's format, and report each change.

#include "core/game/target_engine.h"
#include "core/map/convert/losses.h"

namespace wadwright {

/// Gives a free number to each polyobject that is pasted with its lines, anchor and start spot, if the destination uses
/// its number. Pasted specials that move it get the new number too. An incomplete polyobject keeps its number, because
/// it may be meant to replace or extend parts of the original.
void renumberPolyobjects(Map& clipboard, const Map& destination, Game game, Losses& losses);

/// Gives a free tag to the sectors that are pasted together with a control line, such as that of a 3D floor or a
/// scroller, if the destination has a control line for the same tag. Pasted specials get the new tag too.
void retagControlledSectors(Map& clipboard, const Map& destination, const TargetEngine& target, Losses& losses);

} // namespace wadwright
