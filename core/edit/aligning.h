#pragma once

// Where textures lie on their surfaces. Each is one step.
//
// In ZDoom's and dsda's UDMF each part of a wall has its own offsets and scale, and flats have offsets. Elsewhere
// the parts of a side share its offsets, and flats lie on the grid.

#include "core/edit/surface_search.h"
#include "core/edit/wall_parts.h"

namespace wadwright {

/// In map units, by a wall texture's name in upper case. Nothing if no open file has it.
using TextureSizes = std::function<std::optional<glm::dvec2>(const std::string&)>;

/// Moves the pictures right and down on walls, and east and south on flats.
Result<> nudgeTextures(Document& document, const Surfaces& surfaces, glm::dvec2 by);
Result<> resetOffsets(Document& document, const Surfaces& surfaces);
/// Scales each texture so that it repeats a whole number of times. Where the format cannot scale, it starts at the
/// wall's top and is cut equally at both ends.
Result<> fitTextures(Document& document, const Surfaces& walls, const TextureSizes& sizes,
                     const EditDefaults& defaults = {});

enum class AlignAxes { Across, Down, Both };
/// Carries the texture of `start` on over the walls that `joinedWalls` finds, and returns how many those are.
Result<std::size_t> alignTextures(Document& document, SurfaceName start, const Surfaces& within, AlignAxes axes,
                                  const TextureSizes& sizes, const EditDefaults& defaults = {});

} // namespace wadwright
