#pragma once

#include "core/batch/batcher.h"
#include "core/geometry/camera.h"
#include "core/geometry/floor_plan.h"
#include "core/geometry/surface_id.h"

namespace wadwright {

struct SurfaceHit {
    SurfaceName surface;
    SectorId sector;
    Blend blend = Blend::Opaque;
    float distance = 0;
};

/// The nearest front face along the ray among the triangles in the buffers, so that what is picked is what is drawn.
/// Surfaces of other blend modes than `blends` let the ray through.
[[nodiscard]] std::optional<SurfaceHit> pickSurface(const Map& map, const FloorPlan& plan, const Batcher& batcher,
                                                    const Ray& ray, std::span<const Blend> blends);

} // namespace wadwright
