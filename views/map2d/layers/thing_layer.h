#pragma once

#include "core/scene/scene.h"
#include "views/render/map2d/map2d_shapes.h"

namespace wadwright {

struct ThingShapes {
    Map2dShapes discs;
    Map2dShapes icons; ///< The icons are drawn over the discs.
};

/// Returns the discrete zoom level for a scale. The thing layer has to be rebuilt only when this level changes.
[[nodiscard]] int thingZoomOf(double scale);

/// When zoomed in, each thing shows its sprite. When zoomed out, only the most important of overlapping things is
/// drawn: player starts and keys first, then monsters, items and decorations.
[[nodiscard]] ThingShapes drawThings(const Scene& scene, bool withActors, int zoom);

} // namespace wadwright
