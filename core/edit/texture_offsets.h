#pragma once

// The unit of a wall's offsets, which depends on the scales of the texture and of the sidedef.

#include "core/edit/edit_defaults.h"
#include "core/edit/transaction.h"
#include "core/geometry/surface_id.h"

namespace wadwright {

/// Each part of a wall has offsets and scales of its own, and so has each flat.
[[nodiscard]] bool mapsEachPart(const Map& map);

/// How much offset there is to a map unit, for a texture on a part of that scale. It is never negative: a negative
/// scale mirrors the offset along with the picture.
[[nodiscard]] glm::dvec2 offsetPerUnit(const std::string& texture, glm::dvec2 partScale, const EditDefaults& defaults);

/// Keeps a side's textures in place when its start moves forward along the line. The sidedef's own offset stays whole.
void advanceTexture(Transaction& edit, LineSide side, double distance, const EditDefaults& defaults);

} // namespace wadwright
