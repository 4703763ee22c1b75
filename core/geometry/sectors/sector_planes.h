#pragma once

// The floor and ceiling planes of sectors. Wall building, visibility and picking share these functions so that they
// agree.

#include "core/geometry/effects/level_effects.h"

namespace wadwright {

/// The sky is drawn as a ceiling at this height, above any level, with sky walls that reach up to it. At the sector's
/// own ceiling height, it would hide taller buildings behind the sector.
inline constexpr double skyHeight = 40960;

[[nodiscard]] inline bool isSky(const Map& map, NameId flat) {
    const std::string& name = map.names.key(flat);
    return name == "F_SKY1" || name == "F_SKY";
}

/// Returns the physical floor and ceiling, which things stand on and hang from.
[[nodiscard]] Planes realPlanesOf(const Map& map, const SectorGeometry& geometry, SectorId sector);
/// Returns the floor and ceiling as they are drawn. They differ from the real planes in deep water sectors.
[[nodiscard]] Planes drawnPlanesOf(const Map& map, const SectorGeometry& geometry, SectorId sector);
/// Returns the bottom of a 3D floor as `floor`, and its top as `ceiling`.
[[nodiscard]] Planes planesOf(const Map& map, const SectorGeometry& geometry, const Floor3d& floor3d);

/// Returns whether the game treats the side as solid for rendering, as it does one-sided walls and closed doors.
[[nodiscard]] bool blocksView(const Map& map, const SectorGeometry& geometry, const Side& side);

/// Returns the bounding box of all of a sector's surfaces.
[[nodiscard]] Box3 boxAround(const Map& map, const SectorGeometry& geometry, SectorId sector);

/// A vertical range of a sector, from `top` down to the next band, that has the light level of sector `source`.
struct LightBand {
    Plane top;
    SectorId source;
};

/// Returns the light bands that the sector's 3D floors create, from the highest down. Above the first band, the sector
/// has its own light level.
[[nodiscard]] std::vector<LightBand> lightBandsOf(const Map& map, const SectorGeometry& geometry, SectorId sector);
[[nodiscard]] SectorId lightSourceAt(std::span<const LightBand> bands, SectorId own, glm::dvec3 point);

} // namespace wadwright
