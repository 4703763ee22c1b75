#pragma once

#include "core/batch/surface.h"
#include "core/map/topology.h"

namespace wadwright {

enum class SurfacePart : std::uint8_t { Floor, Ceiling, GhostFloor, GhostCeiling, Lower, Middle, Upper, SkyWall };

/// What a SurfaceId stands for.
struct SurfaceName {
    std::uint32_t element = 0; ///< A linedef for a wall, else a sector.
    SurfacePart part = SurfacePart::Floor;
    bool isBack = false;

    [[nodiscard]] static constexpr SurfaceName of(SurfaceId id) {
        return {static_cast<std::uint32_t>(id >> 4), static_cast<SurfacePart>(id & 7), (id & 8) != 0};
    }
    [[nodiscard]] constexpr SurfaceId id() const {
        return SurfaceId{element} << 4 | (isBack ? 8U : 0U) | std::to_underlying(part);
    }
    [[nodiscard]] constexpr bool isWall() const { return part >= SurfacePart::Lower; }
    /// As "linedef 12, front upper".
    [[nodiscard]] std::string text() const;
};

} // namespace wadwright
