#pragma once

// Converts map distances to texture offsets, whose unit depends on the scales of the texture and the sidedef.

#include "core/edit/document/edit_defaults.h"
#include "core/edit/document/transaction.h"
#include "core/geometry/surfaces/surface_id.h"

namespace wadwright {

/// Returns true if the format gives each wall part and each flat its own offsets and scale.
[[nodiscard]] bool hasPerPartOffsets(const Map& map);

/// Returns the change in offset per map unit, for a texture on a wall part with the given scale. The result is never
/// negative, because a negative scale mirrors the offset along with the texture.
[[nodiscard]] glm::dvec2 offsetPerUnit(const std::string& texture, glm::dvec2 partScale, const EditDefaults& defaults);

/// Keeps a side's textures in place when its start moves `distance` forward along the line. The sidedef's shared offset
/// remains an integer.
void advanceTexture(Transaction& edit, LineSide side, double distance, const EditDefaults& defaults);

} // namespace wadwright
