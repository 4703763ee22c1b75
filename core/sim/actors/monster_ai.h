#pragma once

#include "core/geometry/sectors/sector_geometry.h"
#include "core/sim/actors/actor.h"

#include <random>
#include <unordered_map>

namespace wadwright {

/// A simple AI for living enemies: they idle and wander until they see the player, and then approach and attack. They
/// do not collide with each other or with things. The same seed and player path give the same run on any machine that
/// rounds sines the same way.
class MonsterAi {
public:
    /// The map and its geometry must outlive this object.
    MonsterAi(const Map& map, const SectorGeometry& geometry, std::uint64_t seed)
        : m_map(map), m_geometry(geometry), m_random(seed) {}

    /// Runs one tic for one enemy. Returns true if it moved or turned.
    bool act(Actor& enemy, std::uint64_t tic, glm::dvec3 player);
    /// Call this after the map has been edited.
    void clearWallCache() { m_sidesByCell.clear(); }

private:
    [[nodiscard]] std::span<const Side> sidesAround(glm::dvec2 point);
    void think(Actor& enemy, std::uint64_t tic, glm::dvec3 player);
    /// This avoids the standard distributions, whose results differ between libraries. The standard engines are
    /// portable.
    std::uint32_t randomBelow(std::uint32_t limit) { return static_cast<std::uint32_t>(m_random() % limit); }

    const Map& m_map;
    const SectorGeometry& m_geometry;
    std::mt19937_64 m_random;
    /// A cache that holds, for each grid cell visited so far, the sides that an enemy in that cell can touch.
    std::unordered_map<std::int64_t, std::vector<Side>> m_sidesByCell;
};

} // namespace wadwright
