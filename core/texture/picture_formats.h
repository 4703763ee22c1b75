#pragma once

#include "core/base/byte_reader.h"
#include "core/texture/picture.h"

#include <array>

namespace wadwright {

/// The opaque RGBA colour of each palette index.
using Palette = std::array<std::array<std::uint8_t, 4>, 256>;

/// Decodes the first palette of a PLAYPAL lump.
[[nodiscard]] Result<Palette> decodePalette(Bytes bytes);
[[nodiscard]] Palette greyPalette();

/// Decodes a picture in Doom's patch format, a PNG or WebP (with its grAb offsets), or a JPEG, TGA, GIF or BMP.
[[nodiscard]] Result<Picture> decodePatch(Bytes bytes, const Palette& palette);

/// Decodes a flat, which is a raw square of palette indices or one of those image formats. A raw flat is 64 pixels
/// wide, unless `hasOtherSizes` allows GZDoom's 8 to 256.
[[nodiscard]] Result<Picture> decodeFlat(Bytes bytes, const Palette& palette, bool hasOtherSizes);

} // namespace wadwright
