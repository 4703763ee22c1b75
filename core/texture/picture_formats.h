#pragma once

#include "core/base/byte_reader.h"
#include "core/texture/picture.h"

#include <array>

namespace wadwright {

/// Opaque RGBA bytes for each colour index.
using Palette = std::array<std::array<std::uint8_t, 4>, 256>;

/// The first palette of a PLAYPAL lump.
[[nodiscard]] Result<Palette> decodePalette(Bytes bytes);
[[nodiscard]] Palette greyPalette();

[[nodiscard]] bool isPngOrJpeg(Bytes bytes);

/// A picture in Doom's column format, a PNG with its grAb offsets, or a JPEG.
[[nodiscard]] Result<Picture> decodePatch(Bytes bytes, const Palette& palette);

/// A raw square of colour indices, a PNG or a JPEG.
[[nodiscard]] Result<Picture> decodeFlat(Bytes bytes, const Palette& palette);

} // namespace wadwright
