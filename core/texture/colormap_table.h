#pragma once

#include "core/texture/picture_formats.h"

namespace wadwright {

/// The size of the lookup table with which a shader applies the game's COLORMAP lighting to true-colour pictures. The
/// table is 512 pixels wide. The red channel of pixel `r << 12 | g << 6 | b` (six bits each) holds the index of the
/// nearest palette colour. The 32 rows from row 512 on hold the colormap's light levels, with one column per palette
/// index.
inline constexpr QSize colormapTableSize{512, 512 + 32};

/// Builds the table. It fails if the COLORMAP lump is too short.
[[nodiscard]] Result<QImage> makeColormapTable(const Palette& palette, Bytes colormap);

} // namespace wadwright
