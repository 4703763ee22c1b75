#include "core/texture/picture_formats.h"

#include "core/archive/image_format.h"
#include "core/texture/pixels/tga.h"

#include <QBuffer>
#include <QImageReader>
#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace wadwright {
namespace {

constexpr std::uint8_t endOfColumn = 255;

QByteArray asByteArray(Bytes bytes) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size()));
}

glm::ivec2 readPngOffsets(Bytes png) {
    for (ByteReader in(png, 8); in.remaining() > 0;) {
        const std::size_t length = std::byteswap(in.u32());
        const std::string kind = in.name(4);
        ByteReader chunk(in.take(length + 4));
        if (kind == "grAb") {
            const int x = std::byteswap(chunk.i32());
            return glm::clamp(glm::ivec2(x, std::byteswap(chunk.i32())), -32768, 32767);
        }
    }
    return {};
}

/// A WebP file may have the same offsets, as two 16-bit numbers.
glm::ivec2 readWebpOffsets(Bytes webp) {
    for (ByteReader in(webp, 12); in.remaining() > 0;) {
        const std::string kind = in.name(4);
        const std::size_t length = in.u32();
        ByteReader chunk(in.take(length + length % 2));
        if (kind == "grAb") {
            const int x = chunk.i16();
            return {x, chunk.i16()};
        }
    }
    return {};
}

Result<Picture> decodeImage(Bytes bytes, std::string_view format) {
    if (!std::ranges::contains(std::array{"PNG", "JPEG", "WebP", "TGA", "GIF", "BMP"}, format))
        return fail("it is in the {} format, which Wadwright does not read", format);
    QByteArray data = asByteArray(bytes);
    // Qt's plugin does not read a WebP file that is shorter than the largest header, as one of a single colour can be.
    if (constexpr qsizetype minWebpBytes = 64; format == "WebP")
        data = data.leftJustified(minWebpBytes, '\0');
    QBuffer buffer(&data);
    QImageReader reader(&buffer, QByteArray(format).toLower());
    // The size is checked before any pixel is decoded.
    const QSize size =
        format == "TGA" ? QSize(ByteReader(bytes, 12).u16(), ByteReader(bytes, 14).u16()) : reader.size();
    if (const auto blank = blankPicture(size.width(), size.height()); size.isValid() && !blank)
        return blank;
    const QImage image = format == "TGA" ? decodeTga(bytes) : reader.read();
    if (image.isNull())
        return fail("the {} is damaged", format);
    // Premultiplying makes transparent pixels black, as they are in Doom-format patches.
    const QImage premultiplied = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    return Picture{premultiplied.convertToFormat(QImage::Format_RGBA8888), format == "PNG"    ? readPngOffsets(bytes)
                                                                           : format == "WebP" ? readWebpOffsets(bytes)
                                                                                              : glm::ivec2()};
}

Result<> decodeColumn(ByteReader in, int x, const Palette& palette, QImage& image) {
    uchar* const column = image.bits() + qsizetype{4} * x;
    const qsizetype stride = image.bytesPerLine();
    const int height = image.height();
    int top = -1;
    // No valid column has more posts than this. Without the limit, a file whose columns all share one very long column
    // could make us read billions of posts.
    for (int posts = 0; posts < height + 256; ++posts) {
        const int start = in.u8();
        if (start == endOfColumn)
            return {};
        // In tall patches (over 254 pixels), an offset that is not larger than the previous one is relative to it.
        top = start <= top ? top + start : start;
        const std::size_t length = in.u8();
        in.u8();
        const Bytes indices = in.take(length);
        in.u8();
        if (in.overran())
            return fail("column {} runs past the end of the lump", x);
        for (int y = top; y < std::min(height, top + static_cast<int>(length)); ++y)
            std::ranges::copy(palette[indices[static_cast<std::size_t>(y - top)]], column + y * stride);
    }
    return fail("column {} has no end marker", x);
}

} // namespace

Result<Palette> decodePalette(Bytes bytes) {
    Palette palette;
    ByteReader in(bytes);
    for (auto& colour : palette)
        colour = {in.u8(), in.u8(), in.u8(), 255};
    if (in.overran())
        return fail("it has {} bytes, but a palette needs 768", bytes.size());
    return palette;
}

Palette greyPalette() {
    Palette palette;
    std::uint8_t level = 0;
    for (auto& colour : palette) {
        colour = {level, level, level, 255};
        ++level;
    }
    return palette;
}

Result<Picture> decodePatch(Bytes bytes, const Palette& palette) {
    if (const auto format = imageFormatOf(bytes))
        return decodeImage(bytes, *format);
    ByteReader in(bytes);
    const int width = in.i16();
    const int height = in.i16();
    const int left = in.i16();
    const int top = in.i16();
    if (in.overran() || std::cmp_less(in.remaining() / 4, width))
        return fail("it is too short for a picture");
    auto picture = blankPicture(width, height);
    if (!picture)
        return picture;
    picture->origin = {left, top};
    for (int x = 0; x < width; ++x)
        if (const auto done = decodeColumn(ByteReader(bytes, in.u32()), x, palette, picture->image); !done)
            return std::unexpected(done.error());
    return picture;
}

Result<Picture> decodeFlat(Bytes bytes, const Palette& palette, bool hasOtherSizes) {
    std::size_t side = 64;
    // The first pixels of a raw flat can look like the header of a TGA.
    if (const auto format = imageFormatOf(bytes); format && (format != "TGA" || bytes.size() != side * side))
        return decodeImage(bytes, *format);
    // A flat of any other size is drawn from its first 4096 bytes, as Heretic's and Hexen's scrolling flats are.
    for (const std::size_t other : {8U, 16U, 32U, 128U, 256U})
        if (hasOtherSizes && bytes.size() == other * other)
            side = other;
    if (bytes.size() < side * side)
        return fail("it has {} bytes, but a flat needs 4096", bytes.size());
    auto picture = blankPicture(static_cast<int>(side), static_cast<int>(side));
    if (picture) {
        uchar* pixel = picture->image.bits();
        for (const std::uint8_t index : bytes.first(side * side))
            pixel = std::ranges::copy(palette[index], pixel).out;
    }
    return picture;
}

} // namespace wadwright
