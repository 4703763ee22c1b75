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

[[nodiscard]] bool isPngOrJpeg(Bytes bytes);

/// Returns whether the header and the column offsets are those of a picture in Doom's patch format.
[[nodiscard]] bool isDoomPatch(Bytes bytes);

/// Decodes a picture in Doom's patch format, a PNG (with its grAb offsets) or a JPEG.
[[nodiscard]] Result<Picture> decodePatch(Bytes bytes, const Palette& palette);

/// Decodes a flat, which is a raw square of palette indices, a PNG or a JPEG.
[[nodiscard]] Result<Picture> decodeFlat(Bytes bytes, const Palette& palette);

} // namespace wadwright
