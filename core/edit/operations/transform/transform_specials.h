#pragma once

#include "core/edit/document/transaction.h"
#include "core/edit/operations/transform/transform.h"
#include "core/edit/selection/selection.h"
#include "core/game/port.h"

namespace wadwright {

/// Updates the specials whose number or arguments encode a direction or a position. A special is updated only if its
/// whole target moves, such as a polyobject or all sectors with a tag. `transformProperties` calls this.
void transformSpecials(Transaction& edit, const Selection& moved, const Transform& transform, Game game);

} // namespace wadwright
