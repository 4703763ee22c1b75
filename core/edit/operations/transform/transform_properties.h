#pragma once

#include "core/edit/document/transaction.h"
#include "core/edit/operations/transform/transform.h"
#include "core/edit/selection/selection.h"
#include "core/game/port.h"

namespace wadwright {

/// Applies a transform to every property that depends on position or direction, except the coordinates themselves:
/// plane equations, flat alignment, scrolling, thing angles and direction arguments of specials. Call it before the
/// coordinates change. `moved` lists the lines, sectors and things that move as a whole, each in ascending id order.
void transformProperties(Transaction& edit, const Selection& moved, const Transform& transform, Game game);

} // namespace wadwright
