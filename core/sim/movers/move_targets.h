#pragma once

#include "core/sim/movers/sector_movers.h"
#include "core/sim/specials/texture_lookup.h"

namespace wadwright {

/// Calculates the destination height and the new flat that one special gives a floor or ceiling.
class MoveTargets {
public:
    MoveTargets(const Map& map, const Topology& topology, const TextureLookup& textures, const LineSpecial& special,
                std::optional<SectorId> front)
        : m_map(map), m_topology(topology), m_textures(textures), m_special(special), m_front(front) {}

    [[nodiscard]] double height(SectorId sector, SectorPlane plane) const;
    /// Returns nothing if the special changes no flat, or if there is no model sector to copy from.
    [[nodiscard]] std::optional<FlatChange> flatChange(SectorId sector, SectorPlane plane, double goal) const;

private:
    [[nodiscard]] double shortestTexture(SectorId sector, SectorPlane plane) const;

    const Map& m_map;
    const Topology& m_topology;
    const TextureLookup& m_textures;
    const LineSpecial& m_special;
    std::optional<SectorId> m_front;
};

} // namespace wadwright
