#pragma once

#include "core/definitions/patch_colours.h"
#include "core/texture/picture_formats.h"

namespace wadwright {

/// Applies a patch's Translation, Colormap or Blend to an image in Format_RGBA8888. Its alpha is kept.
[[nodiscard]] QImage recoloured(QImage image, const PatchColours& colours, const Palette& palette);

} // namespace wadwright
