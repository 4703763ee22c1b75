#pragma once

// Recognises the picture formats that GZDoom reads, without decoding anything.

#include "core/base/byte_reader.h"

#include <optional>
#include <string_view>

namespace wadwright {

struct Resource;

/// Returns the format's usual name, such as "PNG" or "WebP". Doom's own patches and flats have none.
[[nodiscard]] std::optional<std::string_view> imageFormatOf(Bytes bytes);

/// Returns whether the header and the column offsets are those of a picture in Doom's patch format.
[[nodiscard]] bool isDoomPatch(Bytes bytes);

/// Returns whether the resource is a picture, and not a text, a sound or the working file of a paint program. A file is
/// read only if its extension does not tell. A raw flat can be recognised only by its size, so `mayBeFlat` allows it.
[[nodiscard]] bool isPicture(const Resource& resource, bool mayBeFlat);

} // namespace wadwright
