#pragma once

#include <QImage>

namespace wadwright {

/// Null unless it is a whole TGA file in true colour, grey or indexed colour, with 8, 24 or 32 bits a pixel. Qt's own
/// reader refuses run-length packing and files without a footer, and most skins of the Quake family are such.
[[nodiscard]] QImage decodeTga(QByteArrayView file);

} // namespace wadwright
