#pragma once

#include "core/batch/surface.h"
#include "core/map/topology.h"

#include <map>

namespace wadwright {

/// The SelfRef parts cover a sector's self-referencing area. SkyWall is the strip of sky above a wall.
enum class SurfacePart : std::uint8_t { Floor, Ceiling, SelfRefFloor, SelfRefCeiling, Lower, Middle, Upper, SkyWall };

/// Identifies one floor, ceiling or wall part. It is a SurfaceId in unpacked form. For a 3D floor or deep water,
/// `editedSurfaceOf` finds the surface that supplies its texture.
struct SurfaceRef {
    std::uint32_t element = 0; ///< The linedef's index for a wall, or the sector's index for a flat.
    SurfacePart part = SurfacePart::Floor;
    bool isBack = false;
    /// The control linedef, if the surface belongs to a 3D floor. The 3D floor's top has the part Floor, its bottom
    /// Ceiling, and its sides Middle.
    std::optional<LinedefId> floor3d;
    bool isInner = false; ///< True if it is visible only from inside a 3D floor or from under deep water.

    [[nodiscard]] static constexpr SurfaceRef of(SurfaceId id) {
        const auto floor3d = static_cast<std::uint32_t>(id >> 37);
        return {static_cast<std::uint32_t>(id >> 4), static_cast<SurfacePart>(id & 7), (id & 8) != 0,
                floor3d == 0 ? std::nullopt : std::optional(LinedefId{floor3d - 1}), (id >> 36 & 1) != 0};
    }
    [[nodiscard]] constexpr SurfaceId id() const {
        return (floor3d ? SurfaceId{floor3d->index} + 1 : 0) << 37 | SurfaceId{isInner} << 36 |
               SurfaceId{element} << 4 | (isBack ? 8U : 0U) | std::to_underlying(part);
    }
    [[nodiscard]] constexpr bool isWall() const { return part >= SurfacePart::Lower; }
    /// Returns a description such as "linedef 12, front upper".
    [[nodiscard]] std::string text() const;
};

/// Maps an ordinary surface to the 3D floor and deep water surfaces that have the same element and part.
using ExtraSurfaces = std::multimap<SurfaceId, SurfaceId>;

[[nodiscard]] constexpr NameId Sidedef::* textureMember(SurfacePart wallPart) {
    return wallPart == SurfacePart::Lower   ? &Sidedef::lowerTexture
           : wallPart == SurfacePart::Upper ? &Sidedef::upperTexture
                                            : &Sidedef::middleTexture;
}

} // namespace wadwright
