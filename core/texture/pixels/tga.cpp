#include "core/texture/pixels/tga.h"

#include <QTransform>

#include <vector>

namespace wadwright {
namespace {

QRgb readTgaColour(ByteReader& in, int bits, bool hasAlpha) {
    if (bits <= 16) {
        const int packed = in.u16();
        const auto component = [&](int shift) { return (packed >> shift & 31) * 255 / 31; };
        return qRgb(component(10), component(5), component(0));
    }
    const int blue = in.u8();
    const int green = in.u8();
    const int red = in.u8();
    const int alpha = bits == 32 ? in.u8() : 255;
    return qRgba(red, green, blue, hasAlpha ? alpha : 255);
}

} // namespace

QImage decodeTga(Bytes bytes) {
    constexpr int indexedType = 1;
    constexpr int greyType = 3;
    constexpr int compressedBit = 8;
    ByteReader in(bytes);
    const std::size_t idLength = in.u8();
    const bool hasColourMap = in.u8() != 0;
    const int type = in.u8();
    const std::size_t firstColour = in.u16();
    const std::size_t colourCount = in.u16();
    const int colourBits = in.u8();
    in.u32();
    const int width = in.u16();
    const int height = in.u16();
    const int bits = in.u8();
    const int descriptor = in.u8();
    in.take(idLength);
    // Like GZDoom, use the fourth byte of a colour only if the header says that it is alpha.
    const bool hasAlpha = (descriptor & 15) == 8;
    std::vector<QRgb> colours(256 + firstColour + colourCount);
    for (std::size_t index = 0; hasColourMap && index < colourCount; ++index)
        colours[firstColour + index] = readTgaColour(in, colourBits, hasAlpha);
    const auto readPixel = [&] {
        if (type % compressedBit != indexedType && type % compressedBit != greyType)
            return readTgaColour(in, bits, hasAlpha);
        const std::uint8_t value = in.u8();
        return type % compressedBit == indexedType ? colours[value] : qRgb(value, value, value);
    };

    QImage image(width, height, QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), static_cast<std::size_t>(image.sizeInBytes()) / 4);
    for (std::size_t next = 0; next < pixels.size();) {
        // A packet is one pixel that is repeated, or several different ones. It may continue in the next row.
        const std::size_t packet = type > compressedBit ? in.u8() : 0;
        const std::size_t end = std::min(next + packet % 128 + 1, pixels.size());
        for (pixels[next++] = readPixel(); next < end; ++next)
            pixels[next] = packet >= 128 ? pixels[next - 1] : readPixel();
        if (in.overran())
            return {};
    }
    return image.transformed(QTransform::fromScale(descriptor & 16 ? -1 : 1, descriptor & 32 ? 1 : -1));
}

} // namespace wadwright
