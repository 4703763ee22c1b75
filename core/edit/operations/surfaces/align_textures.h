#pragma once

// Operations that change texture offsets and scales. Each one is a single undo step.
//
// In the ZDoom and dsda UDMF namespaces, the upper, middle and lower parts of a wall each have their own offsets and
// scale, and flats have offsets. In other formats, the three parts share the sidedef's offsets, and flats are aligned
// to the map grid.

#include "core/edit/operations/surfaces/wall_parts.h"
#include "core/edit/search/surface_search.h"

namespace wadwright {

/// Returns the size in map units of the wall texture with the given upper-case name, or nothing if no open file
/// contains that texture.
using TextureSizes = std::function<std::optional<glm::dvec2>(const std::string&)>;

/// Moves the textures by `delta`. Positive values move them right and down on walls, and east and south on flats.
Result<> nudgeTextures(Document& document, const Surfaces& surfaces, glm::dvec2 delta);
Result<> resetOffsets(Document& document, const Surfaces& surfaces);
/// Scales each texture so that it repeats a whole number of times across its wall. If the format has no texture
/// scaling, the texture is aligned to the top of the wall and cropped equally on the left and right.
Result<> fitTextures(Document& document, const Surfaces& walls, const TextureSizes& sizes,
                     const EditDefaults& defaults = {});

enum class AlignAxes { Horizontal, Vertical, Both };
/// Auto-aligns the walls that `joinedWalls` finds, so that the texture of `start` continues across them. Returns the
/// number of walls, including `start`.
Result<std::size_t> alignTextures(Document& document, SurfaceRef start, const Surfaces& within, AlignAxes axes,
                                  const TextureSizes& sizes, const EditDefaults& defaults = {});

} // namespace wadwright
