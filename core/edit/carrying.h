#pragma once

#include "core/edit/selection.h"
#include "core/edit/transaction.h"
#include "core/edit/transform.h"
#include "core/game/port.h"

namespace wadwright {

/// Makes all that is tied to a place or a direction follow a transform, apart from the coordinates themselves: plane
/// equations, the alignment of flats, scrolling, things' angles and the directions in specials. Call it before the
/// coordinates change. `moved` lists the lines, sectors and things that move whole, each in ascending order.
void carryAlong(Transaction& edit, const Selection& moved, const Transform& transform, Game game);

} // namespace wadwright
