#pragma once

#include "core/definitions/texture1.h"
#include "core/texture/picture.h"

#include <span>

namespace wadwright {

struct PlacedPatch {
    QImage image;
    glm::ivec2 position{};
    PatchStyle style = PatchStyle::Copy;
    double alpha = 1;
};

/// Composes a wall texture from patches the way engines other than GZDoom do. They deviate from the definition: a
/// column that only one patch covers starts at the top regardless of the patch's Y offset, and in other columns a
/// negative Y offset is ignored.
[[nodiscard]] Result<Picture> composeVanilla(glm::ivec2 size, std::span<const PlacedPatch> patches);

/// Composes a texture exactly as it is defined.
[[nodiscard]] Result<Picture> composeExact(glm::ivec2 size, std::span<const PlacedPatch> patches);

} // namespace wadwright
