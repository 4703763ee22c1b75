#pragma once

#include "core/base/byte_reader.h"

#include <QImage>

namespace wadwright {

/// Decodes a file that `imageFormatOf` takes for a TGA, and whose size is within the limit. Returns a null image if it
/// is damaged. Qt's plugin is not used, because it reads only uncompressed true-colour files with a version 2 footer.
[[nodiscard]] QImage decodeTga(Bytes bytes);

} // namespace wadwright
