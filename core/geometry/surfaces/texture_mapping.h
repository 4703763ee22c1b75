#pragma once

// Texture mapping and lighting, shared by walls and flats.

#include "core/geometry/effects/level_effects.h"
#include "core/geometry/surfaces/surface_builder.h"

namespace wadwright {

/// The inputs from which surfaces are built.
struct SurfaceSource {
    const Map& map;
    const SectorGeometry& geometry;
    SurfaceContext& context;
};

/// A surface's own light level. It is added to the sector's light level, or replaces it if `isAbsolute` is set.
struct SurfaceLight {
    double level = 0;
    bool isAbsolute = false;
};

/// Describes how a texture is positioned, lit and blended on one surface.
struct TextureMapping {
    Material material;
    glm::dvec2 scale{1}; ///< In texels per map unit.
    glm::dvec2 offset{}; ///< In texels.
    double height = 0;   ///< The texture's height, in map units.
    double rotation = 0; ///< In radians. Only flats can be rotated.
    std::uint32_t style = 0;
    SurfaceLight light;
    Opacity opacity;

    /// Builds a vertex. `point` is the position on the surface in map units, with x to the right and y downward. The
    /// level's vertex shader unpacks the bits that are packed here.
    [[nodiscard]] LevelVertex vertex(glm::dvec3 position, glm::dvec2 point, SectorId lightSector) const;
};

/// Returns the blend mode for a surface that may be see-through: a masked middle texture or a 3D floor.
[[nodiscard]] inline Blend blendFor(Opacity opacity) {
    return opacity.isOpaque() ? Blend::Masked : Blend::Translucent;
}

[[nodiscard]] NameId textureOf(const Sidedef& side, SurfacePart part);
/// Returns the sidedef's offsets plus those of the part, in texels or map units, whichever the texture pans in.
[[nodiscard]] glm::dvec2 offsetOf(const Sidedef& side, SurfacePart part);
[[nodiscard]] SurfaceLight lightOf(const Sidedef& side, SurfacePart part);

/// `extraOffset` is added to the part's own offsets.
[[nodiscard]] TextureMapping wallMapping(const SurfaceSource& source, SidedefId side, SurfacePart part, Blend blend,
                                         glm::dvec2 extraOffset = {});
[[nodiscard]] TextureMapping flatMapping(const SurfaceSource& source, SectorId sector, bool isCeiling, Blend blend);
[[nodiscard]] TextureMapping skyMapping(const SurfaceSource& source, SectorId sector);

} // namespace wadwright
