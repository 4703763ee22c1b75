#pragma once

#include "core/sim/sector_movers.h"
#include "core/sim/texture_facts.h"

namespace wadwright {

/// Where one special sends a plane, and which flat it gives it.
class MoveTargets {
public:
    MoveTargets(const Map& map, const Topology& topology, const TextureFacts& textures, const LineSpecial& special,
                std::optional<SectorId> front)
        : m_map(map), m_topology(topology), m_textures(textures), m_special(special), m_front(front) {}

    [[nodiscard]] double height(SectorId sector, SectorPlane plane) const;
    /// Nothing if the special changes nothing, or there is no model sector.
    [[nodiscard]] std::optional<FlatChange> flatChange(SectorId sector, SectorPlane plane, double goal) const;

private:
    [[nodiscard]] double shortestTexture(SectorId sector, SectorPlane plane) const;

    const Map& m_map;
    const Topology& m_topology;
    const TextureFacts& m_textures;
    const LineSpecial& m_special;
    std::optional<SectorId> m_front;
};

} // namespace wadwright
