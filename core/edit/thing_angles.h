#pragma once

// Turning things. The angle of some is a number that has nothing to do with a direction.

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/edit/transform.h"
#include "core/game/port.h"

namespace wadwright {

[[nodiscard]] bool isPolyobjectStartSpot(const Map& map, const Thing& thing, Game game);

/// What the thing's angle is in place of a direction, as "the number of a polyobject".
[[nodiscard]] std::optional<std::string_view> angleParameterOf(const Map& map, const Thing& thing, Game game);

/// As it faces after the transform. Its position is left to the caller.
[[nodiscard]] Thing turnedThing(const Map& map, Thing thing, const Transform& transform, Game game);

/// Counter-clockwise, each on its spot, as one step. Refused if no angle among them is a direction.
Result<> turnThings(Document& document, const std::vector<ThingId>& things, int degrees, Game game);

} // namespace wadwright
