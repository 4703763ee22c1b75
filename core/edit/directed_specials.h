#pragma once

#include "core/edit/selection.h"
#include "core/edit/transaction.h"
#include "core/edit/transform.h"
#include "core/game/port.h"

namespace wadwright {

/// The part of `carryAlong` for specials whose number or arguments hold a direction or a place. Each follows what it
/// acts on, such as a polyobject or the sectors of a tag, if all of that moves.
void redirectSpecials(Transaction& edit, const Selection& moved, const Transform& transform, Game game);

} // namespace wadwright
