#pragma once

#include "core/scene/scene.h"
#include "views/render/map2d/map2d_shapes.h"

namespace wadwright {

/// How the 2D view fills sectors. Plain uses the average colour of the floor flat, tinted blue in the room that is
/// streamed in.
enum class SectorFill { Plain, Floors, Ceilings, Light };

void fillSector(Map2dShapes& shapes, const Level& level, SectorId sector, glm::u8vec4 colour);

} // namespace wadwright
