#pragma once

// The operations that the 3D view applies to floors, ceilings and walls. Each one is a single undo step.

#include "core/edit/operations/surfaces/wall_parts.h"
#include "core/edit/selection/selection.h"

namespace wadwright {

/// Raises or lowers floors and ceilings. For an upper or lower wall, it moves the ceiling or floor behind the wall.
/// Each plane moves once, even if several of its surfaces are listed. Fails if none of the surfaces can move.
Result<> raiseSurfaces(Document& document, const Surfaces& surfaces, double delta, const EditDefaults& defaults = {});
/// Raises or lowers things. Fails in the Doom format, in which things have no height.
Result<> raiseThings(Document& document, const std::vector<ThingId>& things, double delta);
/// Changes the light level to the next multiple of 16, `steps` times, within the range from 0 to 255.
Result<> brightenSectors(Document& document, const std::vector<SectorId>& sectors, int steps);

/// Applies a texture or flat to the surfaces. The name "-" removes a wall's texture.
Result<> setTextures(Document& document, const Surfaces& surfaces, std::string_view texture);
/// Sets the unpegged flag on the lines of all the walls, or clears it if all of them already have it.
Result<> togglePegging(Document& document, const Surfaces& walls, LineFlag flag);

} // namespace wadwright
