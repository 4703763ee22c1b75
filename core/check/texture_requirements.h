#pragma once

#include "core/check/visible_sides.h"
#include "core/sim/specials/sector_search.h"

namespace wadwright {

/// Decides which walls need a texture. It excludes walls that the player cannot see, and textures that are left out on
/// purpose for a rendering trick.
class TextureRequirements {
public:
    explicit TextureRequirements(const CheckContext& context);

    [[nodiscard]] bool isVisible(const Side& side) const { return m_visibleSides.contains(side); }
    /// Returns whether a one-sided line needs a middle texture.
    [[nodiscard]] bool needsMiddle(const Side& side) const;
    /// Returns whether a two-sided line needs an upper texture (if `plane` is the ceiling) or a lower texture.
    [[nodiscard]] bool needsUpperOrLower(const Side& side, SectorPlane plane) const;

private:
    [[nodiscard]] bool hasStep(const Side& side, SectorPlane plane) const;
    [[nodiscard]] bool usesFlatBleeding(SectorId id, SectorPlane plane) const;

    const CheckContext& m_context;
    const Map& m_map;
    bool m_hasHexenSpecials;
    VisibleSides m_visibleSides;
    mutable std::map<std::pair<SectorId, SectorPlane>, bool> m_flatBleedingCache;
};

} // namespace wadwright
