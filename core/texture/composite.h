#pragma once

#include "core/texture/picture.h"

#include <span>

namespace wadwright {

struct PlacedPatch {
    QImage image;
    glm::ivec2 position{};
    double alpha = 1;
};

/// Puts a wall texture together as the engines other than GZDoom do, which is not quite as its definition says: a
/// column that only one patch covers starts at the top whatever the patch's offset, and elsewhere an offset above the
/// top is lost.
[[nodiscard]] Result<Picture> compose(glm::ivec2 size, std::span<const PlacedPatch> patches);

/// Just as its definition says.
[[nodiscard]] Result<Picture> composeExactly(glm::ivec2 size, std::span<const PlacedPatch> patches);

} // namespace wadwright
