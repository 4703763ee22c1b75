#include "core/texture/picture.h"

#include <QColor>

#include <algorithm>

namespace wadwright {
namespace {

/// This is FNV-1a. Unlike qHash, it gives the same result in every run and on every machine.
std::uint32_t hashOf(std::string_view name) {
    std::uint32_t hash = 2166136261U;
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    return hash;
}

QColor colourOf(std::string_view name, int value) {
    const std::uint32_t hash = hashOf(name);
    return QColor::fromHsv(static_cast<int>(hash % 360), 70 + static_cast<int>((hash >> 16) % 70), value).toRgb();
}

} // namespace

bool Picture::hasHoles() const {
    const uchar* bytes = image.constBits();
    for (qsizetype alpha = 3; alpha < image.sizeInBytes(); alpha += 4)
        if (bytes[alpha] < 128)
            return true;
    return false;
}

bool Picture::isTranslucent() const {
    const uchar* bytes = image.constBits();
    qsizetype visible = 0;
    qsizetype partlyTransparent = 0;
    for (qsizetype alpha = 3; alpha < image.sizeInBytes(); alpha += 4) {
        visible += bytes[alpha] >= 8 ? 1 : 0;
        partlyTransparent += bytes[alpha] >= 8 && bytes[alpha] < 248 ? 1 : 0;
    }
    return 4 * partlyTransparent > visible;
}

glm::vec3 Picture::meanColour(int rows) const {
    const qsizetype pixels = qsizetype{image.width()} * std::min(rows, image.height());
    const uchar* pixel = image.constBits();
    glm::dvec3 sum{};
    for (qsizetype i = 0; i < pixels; ++i, pixel += 4)
        sum += glm::dvec3(pixel[0], pixel[1], pixel[2]);
    return sum / (255.0 * static_cast<double>(std::max<qsizetype>(pixels, 1)));
}

Result<Picture> blankPicture(int width, int height) {
    if (width < 1 || height < 1 || width > maxPictureSize || height > maxPictureSize)
        return fail("its size is {} x {}, but a side must be from 1 to {}", width, height, maxPictureSize);
    Picture picture{QImage(width, height, QImage::Format_RGBA8888)};
    if (picture.image.isNull())
        return fail("there is not enough memory for {} x {} pixels", width, height);
    picture.image.fill(0);
    return picture;
}

Picture placeholderPicture(std::string_view name) {
    const QColor light = colourOf(name, 190);
    const QColor dark = colourOf(name, 140);
    Picture picture = blankPicture(64, 64).value();
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x)
            picture.image.setPixelColor(x, y, (x / 16 + y / 16) % 2 == 0 ? light : dark);
    return picture;
}

Picture markerPicture(std::string_view name) {
    constexpr int radius = 10;
    Picture picture = blankPicture(2 * radius + 1, 2 * radius + 1).value();
    picture.origin = {radius, 3 * radius};
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            if (const int distance = std::abs(x) + std::abs(y); distance <= radius)
                picture.image.setPixelColor(x + radius, y + radius, colourOf(name, distance > radius - 2 ? 90 : 240));
    return picture;
}

} // namespace wadwright
