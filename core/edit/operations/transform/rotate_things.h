#pragma once

// Rotates things. Some thing types use their angle as a parameter instead of a direction, and are not rotated.

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/operations/transform/transform.h"
#include "core/game/port.h"

namespace wadwright {

[[nodiscard]] bool isPolyobjectAnchor(const Map& map, const Thing& thing);
[[nodiscard]] bool isPolyobjectStartSpot(const Map& map, const Thing& thing, Game game);

/// If the thing's angle is a parameter instead of a direction, returns its meaning, such as "the number of a
/// polyobject".
[[nodiscard]] std::optional<std::string_view> angleParameterOf(const Map& map, const Thing& thing, Game game);

/// Returns the thing with its angle transformed. The caller must transform its position.
[[nodiscard]] Thing transformedThing(const Map& map, Thing thing, const Transform& transform, Game game);

/// Rotates each thing counter-clockwise in place, as one undo step. Fails if all of their angles are parameters instead
/// of directions.
Result<> rotateThings(Document& document, const std::vector<ThingId>& things, int degrees, Game game);

} // namespace wadwright
