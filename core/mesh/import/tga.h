#pragma once

#include <QImage>

namespace wadwright {

/// Decodes a true-colour, greyscale or indexed TGA file with 8, 24 or 32 bits per pixel. It returns a null image for
/// any other or truncated file. Qt's own reader rejects run-length encoding and files without a footer, which rules out
/// most Quake skins.
[[nodiscard]] QImage decodeTga(QByteArrayView file);

} // namespace wadwright
