#include "core/mesh/import/tga.h"

#include "core/base/byte_reader.h"
#include "core/mesh/limits.h"

#include <vector>

namespace wadwright {
namespace {

enum ImageType { Indexed = 1, TrueColour = 2, Grey = 3, RunLengthEncoded = 8 };
constexpr int rightToLeft = 0x10;
constexpr int topToBottom = 0x20;
constexpr int alphaBits = 0x0f;
constexpr std::size_t maxPacketLength = 128;
constexpr std::size_t maxTgaPixels = mesh_limits::unpackedTextureBytes / 4;

QRgb readColour(ByteReader& reader, int bits) {
    const int blue = reader.u8();
    if (bits == 8)
        return qRgb(blue, blue, blue);
    const int green = reader.u8();
    const int red = reader.u8();
    return qRgba(red, green, blue, bits == 32 ? reader.u8() : 255);
}

} // namespace

QImage decodeTga(QByteArrayView file) {
    ByteReader reader(Bytes(reinterpret_cast<const std::uint8_t*>(file.data()), static_cast<std::size_t>(file.size())));
    const std::size_t idBytes = reader.u8();
    const bool hasPalette = reader.u8() != 0;
    const int type = reader.u8();
    const std::size_t firstColour = reader.u16();
    const std::size_t colours = reader.u16();
    const int colourBits = reader.u8();
    std::ignore = reader.u32(); // The screen origin is not used.
    const std::size_t width = reader.u16();
    const std::size_t height = reader.u16();
    const int bits = reader.u8();
    const int flags = reader.u8();
    std::ignore = reader.take(idBytes);

    const int kind = type & ~RunLengthEncoded;
    const auto isColour = [](int size) { return size == 24 || size == 32; };
    const bool isSupported = kind == TrueColour ? isColour(bits) : bits == 8 && (kind == Grey || kind == Indexed);
    const std::size_t count = width * height;
    if (!isSupported || (hasPalette && !isColour(colourBits)) || count == 0 ||
        count > std::min(maxTgaPixels, reader.remaining() * maxPacketLength))
        return {};
    std::vector<QRgb> palette(firstColour);
    for (std::size_t i = 0; hasPalette && i < colours; ++i)
        palette.push_back(readColour(reader, colourBits));
    palette.resize(256);

    QImage image(static_cast<int>(width), static_cast<int>(height),
                 (flags & alphaBits) != 0 ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    QRgb colour = 0;
    std::size_t remaining = 0; // The pixels that remain in the current packet.
    bool repeats = false;
    for (std::size_t i = 0; i < count && !image.isNull(); ++i, --remaining) {
        const bool startsPacket = remaining == 0;
        if (startsPacket) {
            const std::size_t packetHeader = (type & RunLengthEncoded) != 0 ? reader.u8() : 0;
            repeats = packetHeader >= maxPacketLength;
            remaining = packetHeader % maxPacketLength + 1;
        }
        if (startsPacket || !repeats)
            colour = kind == Indexed ? palette[reader.u8()] : readColour(reader, bits);
        const std::size_t x = (flags & rightToLeft) != 0 ? width - 1 - i % width : i % width;
        const std::size_t y = (flags & topToBottom) != 0 ? i / width : height - 1 - i / width;
        image.setPixel(static_cast<int>(x), static_cast<int>(y), colour);
    }
    return reader.overran() ? QImage() : image;
}

} // namespace wadwright
