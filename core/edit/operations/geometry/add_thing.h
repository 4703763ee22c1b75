#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/map/things.h"

namespace wadwright {

/// Adds a thing as one undo step. In a map with Hexen-style specials, a thing that has no player class flag gets all
/// three of them.
Result<ThingId> addThing(Document& document, Thing thing);

} // namespace wadwright
