#pragma once

// The UDMF fields that pan, scale and light one part of a sidedef or a sector.

#include "core/geometry/surfaces/surface_id.h"

namespace wadwright {

struct SurfaceKeys {
    std::string_view offsetX;
    std::string_view offsetY;
    std::string_view scaleX;
    std::string_view scaleY;
    std::string_view light;
    /// The key of the flag that makes `light` absolute instead of relative to the sector's light level.
    std::string_view absolute;
};

[[nodiscard]] const SurfaceKeys& keysOf(SurfacePart part);

[[nodiscard]] glm::dvec2 panningIn(const Fields& fields, const SurfaceKeys& keys);
/// Returns the texture's scale. A factor that is absent or 0 counts as 1.
[[nodiscard]] glm::dvec2 scaleIn(const Fields& fields, const SurfaceKeys& keys);

} // namespace wadwright
