#pragma once

#include "core/texture/texture_catalog.h"

namespace wadwright {

/// Decodes a picture, or composes it from its patches. An error names the file and the lump.
[[nodiscard]] Result<Picture> loadPicture(const TextureCatalog& catalog, const PictureSource& source);

} // namespace wadwright
