#pragma once

#include "core/texture/picture_formats.h"

namespace wadwright {

/// What a shader needs to light true-colour pictures as the game lights its own, 512 pixels wide.
/// Pixel `r << 12 | g << 6 | b` (six bits each) has in its red the index of the nearest colour of the palette.
/// From row 512 on come the colormap's 32 steps of darkness, with each index's colour in that column.
inline constexpr QSize shadeTableSize{512, 512 + 32};

/// An error if the COLORMAP lump is too short.
[[nodiscard]] Result<QImage> shadeTable(const Palette& palette, Bytes colormap);

} // namespace wadwright
