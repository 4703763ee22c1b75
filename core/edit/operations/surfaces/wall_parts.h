#pragma once

// Helpers for a map's surfaces: which wall parts are visible, which textures they have, and how missing textures are
// filled in.

#include "core/edit/document/edit_defaults.h"
#include "core/edit/document/transaction.h"
#include "core/geometry/surfaces/surface_id.h"

namespace wadwright {

using Surfaces = std::vector<SurfaceRef>;

inline constexpr std::array wallParts{SurfacePart::Lower, SurfacePart::Middle, SurfacePart::Upper};

[[nodiscard]] inline LineSide sideOfWall(SurfaceRef wall) {
    return {{wall.element}, wall.isBack};
}
[[nodiscard]] inline SurfaceRef wallOf(LineSide side, SurfacePart part) {
    return {side.line.index, part, side.isBack};
}

/// Returns the surface's texture or flat, or nothing if its sidedef or sector was deleted.
[[nodiscard]] std::optional<NameId> textureOf(const Map& map, SurfaceRef surface);
/// Returns the sector that a floor or ceiling belongs to, or that a wall faces.
[[nodiscard]] SectorOrVoid sectorOf(const Map& map, SurfaceRef surface);

struct Heights {
    double bottom = 0;
    double top = 0;
};
/// Returns the bottom and top of a wall part. Returns nothing if the part has no height, or if it is the untextured
/// middle of a two-sided line.
[[nodiscard]] std::optional<Heights> heightsOf(const Map& map, SurfaceRef wall);
/// Returns the visible parts of a side, which are those for which `heightsOf` has a result.
[[nodiscard]] Surfaces wallsOn(const Map& map, LineSide side);

/// Calls `change`, then adds a texture to each upper and lower wall around the sectors that it has exposed. Textures
/// that were already missing stay missing, because maps use them for effects.
void textureExposedWalls(Transaction& edit, const std::vector<SectorId>& sectors, const EditDefaults& defaults,
                         const std::function<void()>& change);
/// If the wall has no texture, gives it one from a nearby wall, or else the default texture.
void fillMissingTexture(Transaction& edit, SurfaceRef wall, const EditDefaults& defaults);

} // namespace wadwright
