#pragma once

// Movement collision and line of sight for enemies. All enemies are the size of the game's smaller monsters.

#include "core/geometry/sectors/sector_geometry.h"
#include "core/sim/actors/thing_placement.h"

#include <random>

namespace wadwright {

inline constexpr double enemyRadius = 20;
inline constexpr double enemyHeight = 56;

/// Returns `from` moved by `step`, which must be shorter than the enemy's radius. Returns nothing if a wall, a high
/// step, a drop or a low opening is in the way. An enemy that is already too close to a wall can still move away from
/// it.
[[nodiscard]] std::optional<ThingPlacement> walk(const Map& map, const SectorGeometry& geometry,
                                                 const ThingPlacement& from, glm::dvec2 step);

/// This overload tests only the sides in `nearby`, which must include all sides within the radius of the destination.
[[nodiscard]] std::optional<ThingPlacement> walk(const Map& map, const SectorGeometry& geometry,
                                                 const ThingPlacement& from, glm::dvec2 step,
                                                 std::span<const Side> nearby);
/// Returns the sides that are within `maxDistance` of a point.
[[nodiscard]] std::vector<Side> sidesNear(const SectorGeometry& geometry, glm::dvec2 point, double maxDistance);

/// Returns `count` random positions that can be reached on foot from `around`. A larger count spreads farther out.
/// Returns none if `around` is in the void.
[[nodiscard]] std::vector<ThingPlacement> scatter(const Map& map, const SectorGeometry& geometry, glm::dvec2 around,
                                                  std::size_t count, std::mt19937_64& random);

/// Returns whether no wall, floor or ceiling lies between two points.
[[nodiscard]] bool hasLineOfSight(const Map& map, const SectorGeometry& geometry, glm::dvec3 from, glm::dvec3 to);

} // namespace wadwright
