#pragma once

#include "core/batch/batcher.h"
#include "core/geometry/sectors/sector_geometry.h"
#include "core/geometry/surfaces/surface_id.h"
#include "core/geometry/visibility/camera.h"

namespace wadwright {

struct SurfaceHit {
    SurfaceRef surface;
    SectorId sector;
    Blend blend = Blend::Opaque;
    float distance = 0;
};

/// Returns the nearest front face that the ray hits. It tests the triangles in the batcher's buffers, so picking always
/// matches what is drawn. Surfaces whose blend mode is not in `blends` are ignored.
[[nodiscard]] std::optional<SurfaceHit> pickSurface(const Map& map, const SectorGeometry& geometry,
                                                    const Batcher& batcher, const Ray& ray,
                                                    std::span<const Blend> blends);

} // namespace wadwright
